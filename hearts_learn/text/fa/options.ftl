options-unknown = گزینه‌ای به نام { $given } نداریم. منظورتان { $near } بود؟
options-unknown-variant = گونه‌ای به نام { $given } نداریم. منظورتان { $near } بود؟
options-twice = گزینهٔ { $option } دو بار آمده است.
options-bad-choice = گزینهٔ { $option } نمی‌تواند { $given } باشد. منظورتان { $near } بود؟ مقدارهای مجاز: { $known }.
options-bad-number = گزینهٔ { $option } باید عددی صحیح از { $least } تا { $most } باشد، نه { $given }.
options-bad-switch = گزینهٔ { $option } باید «بله» یا «نه» باشد، ولی { $given } آمده است.
options-bad-card = گزینهٔ { $option }: { $cause }
options-card-twice = در گزینهٔ { $option } برای { $card } دو بار امتیاز آمده است.

options-conflict = { $cause } (گزینه‌ها: { $options })
options-teams-need-four = بازی تیمی چهار بازیکن می‌خواهد، ولی { $players } بازیکن دارید.
options-dummy-players = { $dummy ->
    [shared] بازیکن فرضیِ مشترک
   *[auction] مزایدهٔ بازیکن فرضی
} { $needed } بازیکن می‌خواهد، ولی { $players } بازیکن دارید.
options-removed-too-often = ورق { $card } بیش از اندازه کنار گذاشته شده است؛ از آن فقط { $packs } برگ داریم.
options-too-few-cards = با { $cards } ورق نمی‌شود به { $hands } نفر، نفری { $each } ورق داد.
options-no-direction = { $way ->
    [across] سر میز { $players } نفره کسی روبه‌روی شما نمی‌نشیند.
   *[other] سر میز { $players } نفره، پاسِ دو صندلی آن‌طرف‌تر به خودتان برمی‌گردد.
}
options-uneven-scatter = در پاسِ پخش، { $size } ورق به تساوی میان { $others } بازیکن دیگر تقسیم نمی‌شود.
options-pass-too-big = با { $each } ورق نمی‌شود { $size } ورق پاس داد.
options-too-many-unpassable = آن‌قدر ورق از پاس منع شده که شاید از { $each } ورقِ یک نفر، { $size } ورق برای پاس نماند.
options-no-penalty-card = دست‌کم یکی از ورق‌های بازی باید امتیاز منفی داشته باشد.
options-also-a-penalty = ورق { $card } امتیاز منفی دارد، پس نمی‌تواند ورق جایزه یا دوبرابرکننده باشد.
options-bonus-is-doubler = ورق { $card } نمی‌تواند هم ورق جایزه باشد و هم دوبرابرکننده.
options-needs-one-pack = { $option ->
    [charging] شارژ کردن
    [doubler] ورق دوبرابرکننده
   *[moon] ماهِ وارونه
} فقط با یک دسته ورق ممکن است.
