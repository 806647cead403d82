## hearts-learn rules

printout-list-help = برای دیدن قانون‌های هر گونه، این را اجرا کنید: { $command }
printout-in-full = قانون‌های کامل
printout-bad-setting = { $given } باید نام، علامت مساوی و مقدار داشته باشد، مثل {"\u2066"}--set moon=add{"\u2069"}.

## hearts-learn replay

printout-seat = صندلی { $seat }
printout-dummy = بازیکن فرضی
printout-deal = دور { $deal }. پخش‌کننده: { $dealer }. پاس: { $passing }.
printout-pass = { $who } { $any ->
    [yes] { $what } را پاس می‌دهد
   *[no] پاس نمی‌دهد
}
printout-bid = { $who } { $any ->
    [yes] پیشنهاد می‌دهد: { $what }
   *[no] کنار می‌کشد
}
printout-charge = { $who } { $what } را شارژ می‌کند
printout-draw = به { $who } { $what } می‌رسد
printout-trick = { $trick }. شروع با { $leader }: { $cards } ← { $result }
printout-taken = { $carried ->
    [0] { $who }
   *[other] { $who }، همراه { $carried } ورقی که روی میز مانده بود
}
printout-cancelled = خنثی شد
printout-unfinished = ناتمام
printout-kitty = { $who } ورق‌های وسط را می‌گیرد: { $cards }
printout-discards = { $who } { $cards } را کنار می‌گذارد
printout-left-over = { $who } ورق‌های مانده روی میز را می‌گیرد
printout-score = امتیاز { $who }: { $score }، در مجموع { $total }
printout-standing = { $who } با { $total } امتیاز
printout-totals = مجموع‌ها: { $totals }.
printout-won = { $who } بازی را { $count ->
    [one] برد
   *[other] بردند
}.
printout-goes-on = بازی هنوز تمام نشده است.
printout-stops = شرح بازی این‌جا تمام می‌شود. نوبت { $who } است که { $phase ->
    [call] پاس را اعلام کند
    [pass] پاس بدهد
    [bid] پیشنهاد بدهد
    [charge] دربارهٔ شارژ تصمیم بگیرد
    [discard] به‌جای ورق‌های وسط ورق کنار بگذارد
    [moon] شیوهٔ حساب کردن شلیک به ماه را انتخاب کند
   *[play] بازی کند
}.
printout-passes-unknown = پاس‌ها یادداشت نشده است.

## The same, for a record from one seat

printout-one-seat = از دید یک صندلی نوشته شده است: { $who }. ورق‌ها و پاس‌های دیگران معلوم نیست.
printout-earlier = هر کس پیش از آغاز این شرح { $rounds } ورق بازی کرده است.
printout-hand = ورق‌های { $who }: { $what }
printout-received = به { $who } { $what } می‌رسد
printout-kitty-unseen = { $who } ورق‌های وسط را می‌گیرد
printout-note = یادداشت در { $move }: { $text }
printout-branch = شاخهٔ { $number }{ $guessed ->
    [yes] {" "}با ورق‌های حدسی
   *[no] {""}
}، پس از { $move }: { $moves }
printout-waiting = مانده از پیش از یک اصلاح: { $moves }
printout-wanted = شرح بازی این‌جا تمام می‌شود. مورد بعدی این است: { $wanted }.

## hearts-learn hint

printout-hand-or-file = ورق‌هایتان را با {"\u2066"}--hand{"\u2069"} بدهید، یا فایل شرح بازی را.
printout-file-alone = شرح بازی همهٔ وضعیت را دارد، پس { $flag } همراه آن نمی‌آید.
printout-nothing-to-decide = آخرین دور این شرح بازی تمام شده و تصمیمی نمانده است. برای ارزیابی‌اش {"\u2066"}hearts-learn review{"\u2069"} را اجرا کنید.
