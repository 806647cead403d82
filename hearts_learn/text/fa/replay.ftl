## Controls

replay-label = بازپخش
replay-controls = دکمه‌های بازپخش
replay-slider = جای ما در این دور
replay-play = پخش
replay-pause = مکث
replay-again = پخش دوباره
replay-card-back = ورق قبل
replay-card-on = ورق بعد
replay-trick-back = دست قبل
replay-trick-on = دست بعد
replay-deal-back = برگشت به اول دور
replay-deal-on = دور بعد
replay-keys = با کلیدهای چپ و راست ورق‌به‌ورق، همراه Shift دست‌به‌دست، و با Page Up و Page Down دوربه‌دور جابه‌جا شوید.
replay-deal = رفتن به
replay-deal-of = دور { $number } از { $count }
replay-show = نمایش
replay-open = همهٔ ورق‌ها رو
replay-as-seen = از دید { $you ->
    [yes] شما
   *[no] { $name }
}
replay-grades = نظر مربی
replay-play-on = ادامهٔ بازی از این‌جا{ $you ->
    [yes] {""}
   *[no] {" "}به‌جای { $name }
}
replay-back = برگشت به بازپخش
replay-hand = ورق‌های { $you ->
    [yes] شما
   *[no] { $name }
}
replay-the-kitty = ورق‌های وسط

## Where the deal has got to

replay-phase-call = اعلام پاس
replay-phase-pass = پاس
replay-phase-bid = مزایده
replay-phase-charge = شارژ
replay-phase-play = دست { $number }
replay-phase-discard = تعویض با وسط
replay-phase-moon = شلیک به ماه
replay-phase-waiting = آغاز
replay-phase-over = پایان

## What happened

replay-deals = { $you ->
    [yes] شما ورق داده‌اید.
   *[no] { $name } ورق داده است.
}
replay-passing = پاس این دور: { $way }.
replay-pass-unknown = پاس این دور ({ $way }) یادداشت نشده، پس دور از بعدِ پاس نشان داده می‌شود.
replay-note = یادداشت: { $text }
replay-to-lead = { $you ->
    [yes] شما دست را شروع می‌کنید.
   *[no] { $name } دست را شروع می‌کند.
}
replay-to-play = { $you ->
    [yes] نوبت شماست.
   *[no] نوبت { $name } است.
}
replay-calls = { $you ->
    [yes] شما پاس را اعلام کردید:
   *[no] { $name } پاس را اعلام کرد:
} { $ways }.
replay-passes = { $you ->
    [yes] شما { $cards } را پاس دادید.
   *[no] { $name } { $cards } را پاس داد.
}
replay-passes-unseen = { $you ->
    [yes] شما پاستان را انتخاب کردید.
   *[no] { $name } پاسش را انتخاب کرد.
}
replay-declines = { $you ->
    [yes] شما پاس ندادید.
   *[no] { $name } پاس نداد.
}
replay-exchanged = ورق‌ها ردوبدل شد.
replay-receives = { $cards } به { $you ->
    [yes] شما
   *[no] { $name }
} رسید.
replay-no-charge = { $you ->
    [yes] شما ورقی شارژ نکردید.
   *[no] { $name } ورقی شارژ نکرد.
}
replay-kitty = ورق‌های وسط به { $you ->
    [yes] شما
   *[no] { $name }
} رسید: { $cards }.
replay-discards = { $you ->
    [yes] شما به‌جای ورق‌های وسط، { $cards } را کنار گذاشتید.
   *[no] { $name } به‌جای ورق‌های وسط، { $cards } را کنار گذاشت.
}
replay-discards-unseen = { $you ->
    [yes] شما با ورق‌های وسط تعویض کردید.
   *[no] { $name } با ورق‌های وسط تعویض کرد.
}
replay-moon = { $you ->
    [yes] شما به ماه شلیک کردید. انتخاب شما:
   *[no] { $name } به ماه شلیک کرد. انتخاب او:
} { $choice ->
    [add] افزودن به امتیاز بقیه.
   *[subtract] کم کردن از امتیاز خود.
}

## Grades

replay-grading = بررسی این دور: { $done } از { $count }…
replay-slips = { $count ->
    [0] مربی در این دور ایرادی نمی‌بیند.
   *[other] در این دور { $count } تصمیم ارزش دوباره دیدن دارد:
}
replay-slip = { $place }، { $name }: { $grade }
replay-not-graded = برای دیدن نظر مربی، به یکی از تصمیم‌ها بروید.
replay-forced = انتخاب دیگری نبود.

## Refusals

replay-bad-source = { $given } را نمی‌شود بازپخش کرد. یک بازی، یک دور، دیدِ یک بازیکن، یا متن یا مسیرِ یک بازیِ ثبت‌شده را بدهید.
replay-bad-step = گام { $given } وجود ندارد. گام‌های این بازپخش از ۰ تا { $last } است.
replay-bad-tricks = مقدار tricks نمی‌تواند { $given } باشد. شمارهٔ یک دست، یا شمارهٔ اولین و آخرین دست را از { $least } تا { $most } بدهید.
replay-no-tricks = در این دور هنوز ورقی بازی نشده است، پس دستی برای بازپخش نیست.
replay-one-seat = این فقط دانسته‌های صندلی { $seat } را دارد، پس فقط از همان صندلی بازپخش می‌شود.
