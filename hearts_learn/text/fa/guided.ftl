## Going through a deal

guided-name = یک دور با مربی
guided-ask = این دور را همراه مربی بازی کنید.
guided-how = دور، دست به دست جلو می‌رود و هر جا انتخاب شما مهم باشد می‌ایستد. بقیهٔ ورق‌هایتان خودکار بازی می‌شود. در پایان ورق‌های همه را می‌بینید، و این‌که هر انتخاب به کجا رسید.
guided-resuming = در حال برگشتن به جایی که بودید…
guided-start = شروع
guided-go-on = ادامه
guided-look-back = دیدن ورق‌های همه
guided-skip = { $end ->
    [yes] یک‌راست تا پایان
   *[no] یک‌راست تا تصمیم بعدی
}
guided-passed = شما { $passed } را پاس دادید و { $received } به شما رسید.
guided-recall = بازی تا این‌جا
guided-press = الان لازم نیست ورقی انتخاب کنید. «{ $button }» را بزنید.
guided-answer-first = اول به پرسشِ زیر ورق‌ها پاسخ بدهید.

## A stop

guided-decision = تصمیم { $number } از { $count }
guided-ask-plan = { $passing ->
    [yes] پیش از پاس دادن: با این ورق‌ها نقشه‌تان چیست؟
   *[no] نوبت شماست. اول بگویید نقشه‌تان چیست؟
}
guided-ask-pass = { $count } ورق برای پاس دادن به { $name } انتخاب کنید.
guided-plan-now = { $passing ->
    [yes] حالا ورق‌هایی را انتخاب کنید که این نقشه را اجرا می‌کند.
   *[no] حالا ورقی را بازی کنید که این نقشه را اجرا می‌کند.
}
guided-hint-plan = پاسخ: { $plan }
guided-plan-means = { $only ->
    [yes] این نقشه یعنی { $action }.
   *[no] بهترین انتخاب با این نقشه { $action } است.
}
guided-goes-on = { $passing ->
    [yes] در این دور { $cards } پاس داده شده بود
   *[no] در این دور { $cards } بازی شده بود
}{ $sound ->
    [yes] ، پس با همان ادامه می‌دهیم.
   *[no] ، که از انتخاب شما بدتر است. با همان ادامه می‌دهیم.
}

guided-aim-duck = تا می‌توانم کم امتیاز بگیرم.
guided-aim-shoot = همهٔ امتیازها را بگیرم و به ماه شلیک کنم.
guided-aim-stop = نگذارم { $name } به ماه شلیک کند، حتی اگر خودم امتیاز بگیرم.
guided-idea-aim = آیا می‌توانید همهٔ دست‌های امتیازدار را ببرید؟ کس دیگری چطور؟
guided-miss-shoot = بهتر از این هم می‌شود: اگر دنبال شلیک به ماه بروید، { $chance } موفق می‌شوید.
guided-miss-stop = این‌جا این کافی نیست. { $name } تا حالا همهٔ امتیازها را گرفته است، و اگر ورقی را بی‌دقت بازی کنید شلیکش { $chance } موفق می‌شود.
guided-slim-shoot = شانسش کم است. مربی هر راهی را امتحان کرد، شلیک به ماه { $percent ->
    [0] تقریباً هیچ‌وقت موفق نشد
   *[other] حداکثر در { $percent }٪ مواقع موفق شد
}.
guided-slim-stop = درست است که { $name } تا حالا همهٔ امتیازها را گرفته، ولی هر ورقی بازی کنید، شلیکش { $percent ->
    [0] تقریباً هیچ‌وقت موفق نمی‌شود
   *[other] حداکثر در { $percent }٪ مواقع موفق می‌شود
}.

guided-plan-under = زیر { $card } بدهم و این دست را ببازم.
guided-plan-over = { $last ->
    [yes] بالاتر از { $card } بزنم و این دست را ببرم.
   *[no] بالاتر از { $card } بزنم، حتی اگر دست را ببرم.
}
guided-plan-low = کوچک بازی کنم و ورق بزرگ‌تر را برای بعد نگه دارم.
guided-plan-high = بزرگ بازی کنم و ورق کوچک‌تر را برای بعد نگه دارم.
guided-plan-lead-to-lose = { $other ->
    [yes] دست را با خالی جز پیک واگذار کنم.
   *[no] با ورقی که احتمالاً می‌بازد، دست را واگذار کنم.
}
guided-plan-lead-to-win = با ورقی شروع کنم که احتمالاً دست را می‌برد.
guided-plan-smoke = با پیکی کوچک‌تر از بی‌بی شروع کنم تا او را بیرون بکشم.
guided-plan-lead-suit = سراغ { $suit } بروم.
guided-plan-throw-points = امتیاز منفی رد بدهم.
guided-plan-throw-high = ورقی را رد بدهم که امتیاز ندارد، ولی بعداً ممکن است دست ببرد.
guided-plan-throw-low = ورق کوچکی رد بدهم و بقیه را نگه دارم.
guided-plan-throw-suit = از ورق‌های { $suit } کم کنم.

## What followed

guided-score = امتیاز شما در این دور { $score } شد.
guided-hands = ورق‌های همه{ $passed ->
    [yes] {" "}پس از پاس
   *[no] {""}
} این‌ها بود.
guided-followed = هر انتخاب به کجا رسید
guided-at = { $passing ->
    [yes] پاس
   *[no] دست { $trick }
}
guided-choice = { $action }
guided-role = { $role ->
    [yours] انتخاب شما
    [played] آنچه در این دور بازی شد
    [first] انتخاب اول شما
   *[tempting] یک انتخاب بدتر
}
guided-here = امتیاز شما این‌جا
guided-average = به‌طور میانگین
guided-tricks = دست‌ها
guided-trick = دست
guided-lead-key = زیر ورقِ شروع خط کشیده شده و دور ورقِ برنده کادر هست.
guided-key = در هر تصمیم، اولین انتخابی که آمده همان دوری است که دیدید. برای بقیه، ربات‌های قوی با همین ورق‌ها بازی را ادامه داده‌اند. میانگین روی حالت‌های بسیاری حساب شده است که ورق‌های پنهان، با آنچه آن موقع می‌دانستید، می‌توانست داشته باشد.
guided-luck = با این ورق‌ها، { $action } اتفاقاً برایتان گران‌تر تمام نشد. نتیجهٔ یک دور تا حدی شانسی است، پس میانگین را ملاک بگیرید.
guided-more-than-points = اگر فقط امتیاز خودتان را ببینید، { $action } به‌طور میانگین بدتر نیست. ولی مربی این‌ها را هم حساب می‌کند: { $things }.
guided-costly = از این‌جا به بعد، { $count ->
    [0] هیچ دستِ امتیازداری نمی‌برید
    [1] در دست { $tricks } امتیاز می‌گیرید
   *[other] در دست‌های { $tricks } امتیاز می‌گیرید
}.
guided-queen = در دست { $trick } بی‌بی پیک را { $you ->
    [yes] شما می‌گیرید
   *[no] { $name } می‌گیرد
}.
guided-moon = { $you ->
    [yes] شما به ماه شلیک می‌کنید.
   *[no] { $name } به ماه شلیک می‌کند.
}
guided-figure = { $name } { $number }
guided-figures = { $totals ->
    [yes] جمع‌های تازه
   *[no] امتیازها
}: { $each }.
guided-match = { $you ->
    [yes] شما بازی را می‌برید.
   *[no] { $count ->
        [1] برندهٔ بازی: { $names }.
       *[other] برنده‌های بازی: { $names }.
    }
}

## For whoever sets one

guided-bad-record = دورِ با مربی یک بازیِ ثبت‌شده می‌خواهد: متنش، فایلش یا خودِ بازی، نه { $given }.
guided-bad-deal = در این بازی دورِ { $given } وجود ندارد. { $count ->
    [1] فقط یک دور دارد.
   *[other] دورهایش از ۱ تا { $count } شماره دارند.
}
guided-bad-unfinished = دورِ با مربی باید تا آخر بازی شده باشد، ولی دور { $deal } { $moon ->
    [yes] پیش از انتخابِ شلیک‌کننده تمام می‌شود. moon = "add" یا moon = "subtract" را اضافه کنید.
   *[no] پس از { $tricks } دست نیمه‌کاره مانده است.
}
guided-bad-no-choice = این صندلی در این دور هیچ‌وقت پاس یا ورقی برای انتخاب ندارد.
guided-bad-stop = دور نمی‌تواند در { $given } بایستد. ایست یا سرِ پاس است یا در دستی که این صندلی در آن حق انتخاب دارد: { $known }.
guided-bad-twice = ایستِ { $given } دو بار آمده است.
guided-bad-part = ایستِ { $stop } چیزی به نام { $given } ندارد. منظورتان { $near } بود؟
guided-bad-plans = نقشه‌های ایستِ { $stop } باید یک دیکشنری با ۲ تا { $most } عضو باشد، از متن هر نقشه به ورق‌هایی که آن را اجرا می‌کنند.
guided-bad-plan = نقشهٔ { $plan } آن‌جا اجراشدنی نیست. { $cause }
