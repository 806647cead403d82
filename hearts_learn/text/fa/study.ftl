## What a deal from one seat asks for next

study-you = شما
study-wanted-call = اعلام پخش‌کننده
study-wanted-hand = ورق‌های شما
study-wanted-pass = ورق‌هایی که پاس دادید
study-wanted-declined = نام کسانی که پاس ندادند
study-wanted-received = ورق‌هایی که به شما رسید
study-wanted-bid = پیشنهاد { $you ->
    [yes] شما
   *[no] { $who }
}
study-wanted-dummy = ورق‌های بازیکن فرضی
study-wanted-charge = شارژِ { $who }
study-wanted-leader = شروع‌کنندهٔ دست اول
study-wanted-play = ورقِ { $you ->
    [yes] شما
   *[no] { $who }
}
study-wanted-kitty = ورق‌های وسط
study-wanted-discard = ورق‌هایی که به‌جای ورق‌های وسط کنار گذاشته شد
study-wanted-moon = انتخاب { $who } برای حساب کردن شلیک به ماه
study-wanted-nothing = هیچ

## Why a card is impossible

study-impossible = { $card } این‌جا ممکن نیست: { $why }.
study-why-in-hand = این ورق پیش خود شماست
study-why-in-dummy = این ورق پیش بازیکن فرضی است
study-why-played = { $you ->
    [yes] شما آن را در دست { $trick } بازی کردید
   *[no] { $who } آن را در دست { $trick } بازی کرد
}
study-why-gone = قبلاً بازی شده است
study-why-face-down = دیدید که با ورق‌های وسط کنار رفت
study-why-unpassable = با این قانون‌ها کسی نمی‌تواند آن را پاس بدهد
study-why-by-pass = شما آن را به { $who } پاس دادید
study-why-by-charge = { $who } آن را شارژ کرد
study-why-showed-out = { $who } در دست { $trick } نشان داد که { $suit } ندارد
study-why-below-opening = دست اول با { $led } شروع شد، و { $who } اگر این گشنیز را داشت باید با آن شروع می‌کرد
study-why-ruled-out = { $who } با داشتن آن نمی‌توانست در دست { $trick } ورق { $played } را بازی کند، چون { $rule }
study-why-no-layout = با خال‌هایی که هر کس نشان داده ندارد، در هیچ چینشی از ورق‌های دیده‌نشده این ورق به { $who } نمی‌رسد
study-why-still-holds = { $who } هنوز { $held } را دارد، که { $how ->
    [pass] شما پاس دادید
    [charge] شارژ شده است
   *[left] جای دیگری نمی‌تواند باشد
}، و { $rule }
study-why-has-another = در هر چینشی از ورق‌های دیده‌نشده، { $who } ورق دیگری برای بازی دارد، و { $rule }

## Why another entry is refused

study-not-due = الان نوبت این نیست. اول { $wanted } را وارد کنید.
study-nothing-typed = ورقی وارد نشده است.
study-count = { $kind ->
    [hand] ورق‌های شما
    [dummy] ورق‌های بازیکن فرضی
    [kitty] ورق‌های وسط
   *[received] ورق‌هایی که به شما رسید
} باید { $size } برگ باشد، نه { $count } برگ.
study-too-many-cards = هیچ دوری { $count } ورق ندارد.
study-not-a-number = { $given } شمارهٔ صندلی یا پیشنهاد نیست.
study-not-a-call = { $given } اعلام پاس نیست. برای هر ورق یک جهت بگویید، یا mix.
study-not-others = فقط صندلی بازیکن‌های دیگر را بگویید: { $seats }.
study-kitty-needed = ورق‌های وسط به ورق‌هایی اضافه شد که شما می‌بینید، پس باید آن‌ها را وارد کنید.
study-wrong-leader = شروع دست اول نمی‌تواند با { $who } باشد{ $ruled ->
    [yes] : { $rule }
   *[no] {""}
}. شروع با { $leaders } است.
study-opening-lowest-club = هر کس کوچک‌ترین گشنیز را دارد شروع می‌کند
study-opening-dealers-left = نفر بعد از پخش‌کننده شروع می‌کند
study-opening-queen-taker = هر کس در دور قبل بی‌بی پیک را گرفته شروع می‌کند، وگرنه دارندهٔ کوچک‌ترین پیک
study-bad-rounds = تعداد ورق‌هایی که هر کس تا این‌جا بازی کرده باید از ۰ تا { $most } باشد.

## A study

study-one-seat = این بازی از دید صندلی { $seat } نوشته شده و ورق‌های صندلی‌های دیگر معلوم نیست.
study-no-hands = این بازی از دید یک صندلی نوشته شده، ولی این‌جا ورق‌های همه لازم است. با hl.Review و hl.Replay می‌توانید آن را ببینید.
study-no-score = دست‌های اول این دور معلوم نیست، پس امتیازش را نمی‌شود حساب کرد.
study-no-review = دست‌های اول این دور معلوم نیست، پس نمی‌شود آن را بررسی کرد. مربی هنوز می‌تواند دربارهٔ همین وضعیت نظر بدهد.
study-no-guess = مربی چینشی از ورق‌های دیده‌نشده پیدا نکرد که بشود از این‌جا با آن ادامه داد.
study-not-own-turn = جایی که این شرح بازی تمام می‌شود تصمیمی با شما نیست. مورد بعدی این است: { $wanted }.
study-no-such-step = گام { $given } وجود ندارد. گام‌ها از ۰ تا { $last } است.
study-no-such-line = شاخهٔ { $given } وجود ندارد. شاخه‌ها از ۰ تا { $last } است.
study-no-such-deal = دور { $given } وجود ندارد. دورها از ۱ تا { $last } است.
study-other-deal = این ادامه مال وضعیت دیگری است.
study-several-deals = فقط تحلیلی را که یک دور دارد می‌شود طور دیگری از نو شروع کرد.
study-bad-source = { $given } را نمی‌شود تحلیل کرد. یک بازی، یک دور یا یک دید بدهید.
study-not-text = عنوان و یادداشت باید متن باشد، ولی این { $given } است.
study-limit-title = عنوان حداکثر { $most } نویسه دارد، ولی این { $count } نویسه است.
study-limit-name = هر نام در تحلیل حداکثر { $most } نویسه دارد، ولی این { $count } نویسه است.
study-limit-deals = هر تحلیل حداکثر { $most } دور دارد، ولی این { $count } دور می‌شود.
study-limit-branches = هر تحلیل حداکثر { $most } شاخه دارد، ولی این { $count } شاخه می‌شود.
study-limit-moves = هر شاخه حداکثر { $most } حرکت دارد، ولی این { $count } حرکت می‌شود.
study-limit-notes = یادداشت‌های هر تحلیل روی هم حداکثر { $most } نویسه است، ولی این‌ها { $count } نویسه می‌شود.
