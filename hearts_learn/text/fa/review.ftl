review-not-a-match = این‌جا یک بازی یا یک دور لازم است، مثل hl.load("game.toml")، ولی { $given } داده شده است.
review-grading = ارزیابی تصمیم‌ها
review-nothing = این بازیکن هنوز انتخابی نداشته است.
review-of = تصمیم‌های { $who }

review-place = { $phase ->
    [call] اعلام پاس
    [pass] پاس
    [bid] مزایده
    [charge] شارژ
    [discard] ورق‌های وسط
    [moon] شلیک به ماه
   *[play] دست { $trick }
}
review-sound = { $place }، { $chosen }: { $grade }.
review-slip = { $place }، { $chosen }: { $grade }، با { $loss } ضرر. { $why } بهتر بود: { $best }.

review-deal = { $over ->
    [yes] دور { $deal }: امتیاز { $score }؛ ضررِ انتخاب‌ها { $loss }؛ { $luck }.
   *[no] دور { $deal }، ناتمام: ضررِ انتخاب‌ها تا این‌جا { $loss }.
}
review-counts = { $count } تصمیم: { $counts }.
review-count-best = { $count } بهترین
review-count-good = { $count } خوب
review-count-inaccuracy = { $count } بی‌دقتی
review-count-mistake = { $count } اشتباه
review-count-blunder = { $count } اشتباه بزرگ
review-skill = مهارت: این انتخاب‌ها نسبت به انتخاب‌های مربی { $loss } ضرر داشتند. ملاک فقط چیزی است که بازیکن می‌توانست ببیند.
review-luck = جدا از مهارت: { $luck }، که از ورق‌های پخش‌شده و بازی دیگران می‌آید و نسبت به میانگین امتیاز میز سنجیده می‌شود.
review-scale = ضرر و شانس از مقیاس این بازی، یعنی { $pack } امتیاز در هر دور، به مقیاس معمولِ { $standard } امتیاز برده شده‌اند.
review-luck-amount = { $way ->
    [good] خوش‌شانسی به اندازهٔ { $amount }
    [bad] بدشانسی به اندازهٔ { $amount }
   *[even] شانس تقریباً سربه‌سر بود
}

## The widget

review-label = بررسی بازی
review-seat = تصمیم‌های چه کسی
review-graph = امتیاز ازدست‌رفته در هر تصمیم
review-graph-help = هر ستون یک تصمیم است. یکی را انتخاب کنید تا آن را ببینید.
review-deal-number = دور { $number }
review-decision = { $several ->
    [yes] دور { $deal }. { $place }
   *[no] { $place }
}: { $chosen }، با { $loss } ضرر
review-story = داستان این دور
review-story-of = دور
review-story-choice = { $over ->
    [yes] { $deal }: امتیاز { $score }
   *[no] { $deal }: ناتمام
}
review-turning-point = دیدن نقطهٔ عطف
review-costliest = پرهزینه‌ترین تصمیم‌ها
review-clean = حتی یک لغزش هم نبود. آفرین!
review-retry = دوباره امتحان کنید
review-replay = بازپخش از این‌جا
review-line = ببینید چطور ممکن است پیش برود
review-line-best = ببینید با انتخاب مربی چطور ممکن است پیش برود
review-answer = نمایش انتخاب مربی
review-back = بازگشت به بررسی
review-other = بررسی بازی دیگر
review-joined = این اشتباه‌ها در تمرین‌هایتان برمی‌گردند.
review-join = افزودن این اشتباه‌ها به تمرین من
review-past = بازی‌های شما
review-open = بررسی
review-bring = گزارش هر بازی‌ای را به صورت فایل بیاورید یا متنش را بچسبانید
review-upload = انتخاب فایل
review-paste = متن گزارش بازی
review-read = بررسی این متن
review-empty = این‌جا گزارشی نیست: خالی است.
review-no-such-deal = این بازی دور { $number } ندارد: آخرین دورش دور { $last } است.
review-too-long = این گزارش { $count } دور دارد و حداکثر { $most } دور بررسی می‌شود.
