## The board

analysis-label = میز تحلیل
analysis-back = بازگشت به میز تحلیل
analysis-how = یک دور را همان‌طور که دیدید وارد کنید: ورق‌هایتان، پاس، و بعد هر ورق به ترتیبی که بازی شد. میز می‌داند نوبت کیست و هر جا بخواهید می‌توانید دست نگه دارید. مربی در هر نوبتِ شما نظر می‌دهد.
analysis-quick = فقط ورق‌هایم و همین دست یادم است
analysis-rules = قانون‌ها
analysis-passing = پاس
analysis-pass-unknown = بدون پاس، یا نامعلوم
analysis-dealer = پخش‌کننده
analysis-pad = ورق‌ها برای وارد کردن
analysis-key-own = پیش شماست
analysis-key-dummy = پیش بازیکن فرضی است
analysis-key-gone = بازی شده
analysis-key-unseen = {""}
analysis-key-absent = در این بازی نیست
analysis-key-impossible = این‌جا ممکن نیست
analysis-key-next = حرکت بعدی همین است
analysis-controls = جابه‌جا شدن در دور
analysis-start = به آغاز
analysis-turn-back = به انتخاب قبلی شما
analysis-back-one = یک گام به عقب
analysis-on = یک گام به جلو
analysis-turn-on = به انتخاب بعدی شما
analysis-end = به پایان
analysis-undo = برگشت
analysis-type = یا تایپ کنید
analysis-type-example = 2c 10c ♠AQ4
analysis-enter = ثبت
analysis-keys-title = صفحه‌کلید
analysis-keys = برای وارد کردن ورق‌ها کافی است تایپ کنید، هر چند ورق که بخواهید. کلیدهای چپ و راست ورق‌به‌ورق جابه‌جا می‌کنند و همراه Shift به انتخاب بعدی یا قبلی شما می‌روند. میان ورق‌ها، با کلیدهای جهت یکی را انتخاب و با Enter ثبت کنید. Ctrl+Z آخرین تغییر را برمی‌گرداند.

## What is asked

analysis-before-play = پیش از دست اول
analysis-picked = { $count } از { $size }
analysis-ask-call = { $you ->
    [yes] چه اعلام کردید؟
   *[no] { $name } چه اعلام کرد؟
} جهتِ { $size } ورق را یکی‌یکی انتخاب کنید.
analysis-ask-hand = { $size } ورقی را که { $midway ->
    [yes] داشتید
   *[no] اولِ دور گرفتید
} بزنید.
analysis-ask-pass = { $size } ورقی را که { $to ->
    [mix] درهم پاس دادید بزنید
    [each] پاس دادید به ترتیب بزنید: به { $takers }
   *[one] به { $takers } پاس دادید بزنید
}.
analysis-ask-declined = از دیگران کسی بود که پاس ندهد؟
analysis-ask-received = { $size } ورقی را که به شما رسید بزنید.
analysis-ask-bid = پیشنهاد { $you ->
    [yes] شما
   *[no] { $name }
} چه بود؟
analysis-ask-dummy = { $size } ورقِ بازیکن فرضی را بزنید.
analysis-ask-charge = { $you ->
    [yes] چه ورقی را شارژ کردید؟
   *[no] { $name } چه ورقی را شارژ کرد؟
}
analysis-ask-leader = چه کسی { $midway ->
    [yes] این دست
   *[no] دست اول
} را شروع کرد؟
analysis-ask-play = { $you ->
    [yes] { $leads ->
        [yes] شروع با شماست.
       *[no] نوبت شماست.
    } ورقی را که بازی کردید بزنید.
   *[no] ورقی را که { $name } { $leads ->
        [yes] با آن شروع کرد
       *[no] بازی کرد
    } بزنید.
}
analysis-ask-kitty = { $size } ورقی را که وسط بود بزنید.
analysis-ask-discard = { $size } ورقی را که به‌جای ورق‌های وسط کنار گذاشته شد بزنید.
analysis-ask-moon = { $you ->
    [yes] شلیک به ماه را چطور حساب کردید؟
   *[no] { $name } شلیک به ماه را چطور حساب کرد؟
}
analysis-over = این دور تمام شد.
analysis-kitty-held = ورق‌های وسط: { $cards }.
analysis-kitty-put-down = به‌جای ورق‌های وسط کنار گذاشته شد: { $cards }.
analysis-done = تمام
analysis-none-declined = همه پاس دادند
analysis-none-charge = بدون شارژ
analysis-moon-add = به دیگران اضافه شد
analysis-moon-subtract = از شلیک‌کننده کم شد
analysis-declined = پاس ندادم
analysis-unknown-pass = یادم نیست؛ این‌ها ورق‌هایم بعد از پاس است
analysis-unknown-kitty = ورق‌های وسط یادم نیست
analysis-not-entered = این‌ها ثبت نشد:

## Going back to an entry

analysis-branch-card = بعدی: { $card } از { $you ->
    [yes] شما
   *[no] { $name }
}. برای امتحان، ورق دیگری بزنید.
analysis-correct-card = اصلاح { $card }: ورقی را بزنید که { $you ->
    [yes] واقعاً بازی کردید
   *[no] { $name } واقعاً بازی کرد
}.
analysis-insert-card = ورقِ { $you ->
    [yes] خودتان
   *[no] { $name }
} را که پیش از { $card } جا افتاده است بزنید.
analysis-misfit-card = { $card } دیگر این‌جا جور نیست. ورقی را بزنید که { $you ->
    [yes] به‌جایش بازی کردید
   *[no] { $name } به‌جایش بازی کرد
}.
analysis-branch = بعدی: { $wanted }. انتخاب دیگری کنید تا در یک شاخه امتحانش کنید.
analysis-correct = { $wanted }. برای اصلاح، دوباره انتخاب کنید.
analysis-swap = { $wanted }. برای اصلاح، اول ورق نادرست را بزنید، بعد ورق درست را.
analysis-misfit = این دیگر جور نیست: { $wanted }. دوباره واردش کنید.
analysis-do-correct = اصلاح این
analysis-do-insert = درج ورق
analysis-do-remove = حذف این
analysis-do-cut = حذف از این‌جا به بعد
analysis-blamed = رفتن به آن حرکت
analysis-waiting = این‌ها نگه داشته شده‌اند و همین که جور شوند سر جایشان برمی‌گردند: { $entries }.
analysis-dropped = این‌ها دیگر در این دور جایی ندارند: { $entries }. با «برگشت» برمی‌گردند.

## The moves

analysis-moves = این دور تا این‌جا
analysis-moves-key = روی هر ورق بزنید تا به آن بروید. زیر ورقِ شروع خط کشیده شده و ورق برنده قاب دارد. نقطه یعنی یادداشت یا شاخه. مربی بی‌دقتی را با «!?»، اشتباه را با «?» و اشتباه بزرگ را با «??» نشان می‌دهد.
analysis-trick = دست
analysis-points = امتیاز
analysis-move-call = اعلام: { $what }
analysis-move-hand = ورق‌ها: { $what }
analysis-move-pass = پاس: { $what }
analysis-move-declined = بدون پاس: { $what }
analysis-move-received = رسیده: { $what }
analysis-move-bid = پیشنهاد { $name }: { $what }
analysis-move-dummy = بازیکن فرضی: { $what }
analysis-move-charge = شارژِ { $name }: { $what }
analysis-move-leader = شروع‌کننده: { $what }
analysis-move-kitty = ورق‌های وسط: { $what }
analysis-move-discard = کنار گذاشته: { $what }
analysis-move-moon = شلیک به ماه: { $what }
analysis-not-remembered = نامعلوم
analysis-no-one = هیچ‌کس
analysis-subtracting = کم کردن از امتیاز شلیک‌کننده
analysis-has-note = یادداشت دارد.
analysis-has-branch = شاخه‌ای از این‌جا جدا می‌شود.

## The coach

analysis-coach = نمایش نظر مربی
analysis-your-turn = { $place }: انتخاب با شماست
analysis-your-chose = { $place }: انتخاب شما { $choice } بود
analysis-your-answered = { $place }: پاسخ شما { $choice } است
analysis-verdict = پاسخ شما، { $choice }: { $grade }. انتخاب مربی: { $best }.
analysis-in-game = در خودِ بازی، انتخاب { $choice } بود.
analysis-choices = هر عدد ضررِ آن انتخاب نسبت به بهترین انتخاب است؛ عدد کم‌رنگ قطعی نیست. روی هر انتخاب بزنید تا ببینید چطور ممکن است پیش برود.
analysis-midway = دست‌های اول این دور معلوم نیست.
analysis-where = ورق‌های دیده‌نشده احتمالاً پیش کیست
analysis-percent = { $percent }٪
analysis-other-cards = { $count } ورق دیگر

## Lines

analysis-the-game = خودِ بازی
analysis-line = { $place }: { $move }
analysis-branches = شاخه‌ها
analysis-do-to-game = بازگشت به بازی
analysis-drop-branch = حذف این شاخه
analysis-beside = مقایسه با
analysis-compared = { $place }: چطور ممکن بود پیش برود
analysis-source-played = خودِ بازی
analysis-source-tried = شاخهٔ شما
analysis-source-sampled = با ورق‌های حدسی
analysis-source-known = ادامه با مربی
analysis-about-sampled = بعضی ورق‌ها دیده نشده‌اند؛ پس مربی جای آن‌ها را حدس زده است و به‌جای همه بازی می‌کند. این فقط یک حالت ممکن است: میانگین دربارهٔ خودِ انتخاب بیشتر می‌گوید.
analysis-about-known = دورِ تمام‌شده ورق‌های همه را نشان می‌دهد؛ پس مربی با همان ورق‌ها به‌جای همه بازی می‌کند. این فقط یک حالت ممکن است: میانگین، روی همهٔ چینش‌هایی که باید در نظر می‌گرفتید، دربارهٔ خودِ انتخاب بیشتر می‌گوید.
analysis-scored = امتیاز شما: { $score }
analysis-taken = در دست‌های واردشده { $points } می‌گیرید.
analysis-average = { $any ->
    [yes] به‌طور میانگین { $loss } ضرر دارد.
   *[no] به‌طور میانگین ضرری ندارد.
}
analysis-play-on = ادامهٔ بازی از این‌جا
analysis-review = بررسی بازی
analysis-guessed-table = ورق‌های دیگران طوری پخش شده که با میز تحلیل جور باشد؛ پس هر ورقی که آن‌جا دیده نشده حدسی است. این دور در پیشرفت شما حساب نمی‌شود.
analysis-again = دوباره بازی کنید

## Keeping

analysis-title = عنوان
analysis-note = یادداشت برای این دور
analysis-note-on = یادداشت برای { $move }
analysis-notes = یادداشت‌ها
analysis-players = نام‌ها، جمع امتیازها و قانون‌های خانگی
analysis-total = جمع
analysis-total-of = جمع امتیاز پیش از این دور: { $who }
analysis-bad-total = { $given } جمع امتیاز نیست. یک عدد صحیح بنویسید.
analysis-builder = انتخاب قانون‌های خانگی برای یک تحلیل تازه
analysis-saved = در تحلیل‌های شما ذخیره شد.
analysis-not-kept = با اولین تغییر، به تحلیل‌های شما اضافه می‌شود.
analysis-keep = همین حالا ذخیره کن
analysis-new = تحلیل تازه
analysis-next-deal = وارد کردن دور بعد
analysis-studies = تحلیل‌های شما
analysis-all-studies = نمایش همه
analysis-untitled = بی‌عنوان
analysis-when = { $day }، ساعت { $time }
analysis-delete = حذف
analysis-delete-question = این تحلیل برای همیشه حذف شود؟
analysis-delete-yes = حذف شود
analysis-delete-no = بماند

## Sharing

analysis-share = فرستادن با پیوند یا فایل
analysis-share-position = همین وضعیت
analysis-share-deal = کل دور
analysis-share-question = به شکل سؤال
analysis-shares-position = این پیوند دور را تا همین‌جا دارد، با عنوان و نام‌ها، و چیزی از ادامهٔ آن ندارد.
analysis-shares-deal = این پیوند کل دور را دارد، با عنوان، نام‌ها، یادداشت‌ها و شاخه‌ها، و از همین‌جا باز می‌شود.
analysis-shares-question = این پیوند می‌پرسد «شما چه بازی می‌کردید؟». نظر مربی، یادداشت‌های شما و ادامهٔ دور تا پاسخ داده نشود پنهان می‌ماند.
analysis-no-question = سؤال نوبتی می‌خواهد که در آن انتخابی دارید. اول به چنین نوبتی بروید.
analysis-link = پیوند
analysis-download = دریافت به شکل فایل
analysis-open-file = باز کردن فایل
analysis-limits = هر تحلیل حداکثر { $branches } شاخه و { $notes } نویسه یادداشت دارد، و { $studies } تحلیل می‌توانید نگه دارید. پیوند { $link } نویسه جا دارد، یعنی یک دور با چند یادداشت و شاخه.
analysis-question = شما چه بازی می‌کردید؟
analysis-reveal = نمایش پاسخ
analysis-answer-first = اول به سؤال پاسخ بدهید، یا «نمایش پاسخ» را بزنید.
analysis-not-a-study = میز تحلیل گزارشِ یک دور از دید یک بازیکن را باز می‌کند. گزارش‌های دیگر را به «بررسی بازی» ببرید و آن‌جا «این را تحلیل کنید» را بزنید.
analysis-source-or-rules = هر بازی قانون‌های خودش را دارد: یا source را بدهید یا rules را، نه هر دو را.
