text-value = { $value }
text-comma = ،
text-points = { $points } امتیاز
text-seat = صندلی { $seat }
text-unknown-language = نسخه‌ای به زبان { $given } نداریم. زبان‌های موجود: { $known }.
