## Around the felt

table-subtitle = { $deals ->
    [0] دور { $number }، تا { $target } امتیاز
   *[other] دور { $number } از { $deals }، تا { $target } امتیاز
}
table-your-hand = ورق‌های شما
table-dummy-hand = ورق‌های بازیکن فرضی
table-first-trick = { $points ->
    [yes] امتیاز در دست اول آزاد است
   *[no] دست اول بدون امتیاز
}
table-tools = ابزارها
table-hint = راهنمایی
table-undo = برگشت
table-last-trick = دست قبل
table-scores = امتیازها
table-rules = قانون‌ها
table-settings = تنظیمات
table-finish = تمام کردن دور
table-no-trick-yet = در این دور هنوز دستی بازی نشده است.
table-not-yet = صبر کنید تا نوبتتان شود، بعد ورق انتخاب کنید.
table-glow-new = تازه به شما رسیده
table-glow-hint = انتخاب مربی
table-glow-bad = مربی جلویش را گرفت

## Decisions

table-lead = { $whose ->
    [dummy] بازیکن فرضی دست را شروع می‌کند: ورقش را انتخاب کنید.
   *[own] شما دست را شروع می‌کنید: ورقی انتخاب کنید.
}
table-follow = { $whose ->
    [dummy] به جای بازیکن فرضی { $suit } بازی کنید.
   *[own] نوبت شماست: { $suit } بازی کنید.
}
table-discard = { $whose ->
    [dummy] بازیکن فرضی { $suit } ندارد: ورقی برایش رد بدهید.
   *[own] { $suit } ندارید: ورقی رد بدهید.
}
table-way-left = چپ
table-way-right = راست
table-way-across = روبه‌رو
table-way-left2 = نفر دوم از چپ
table-way-right2 = نفر دوم از راست
table-way-mix = درهم
table-pass-to = { $count } ورق برای پاس دادن به { $name } ({ $way }) انتخاب کنید.
table-pass-mix = { $count } ورق انتخاب کنید تا با ورق‌های دیگران بُر بخورد و دوباره پخش شود.
table-pass-each = { $count } ورق به این ترتیب پاس بدهید: { $shares }.
table-pass-share = ورق { $place } به { $name }
table-pass-button = پاس بده
table-decline-button = پاس نمی‌دهم
table-choose-first = اول { $count } ورق انتخاب کنید.
table-charge = { $cards } را شارژ می‌کنید؟ با شارژ، { $effects }.
table-charge-effect = { $effect ->
    [score] { $card } امتیاز گیرنده‌اش را چهار برابر می‌کند
    [hearts] { $card } همهٔ دل‌ها را دو برابر می‌کند
   *[card] { $card } برای گیرنده‌اش دو برابر حساب می‌شود
}
table-charge-nothing = ورقی برای شارژ کردن ندارید.
table-charge-button = شارژ کن
table-no-charge-button = بدون شارژ
table-continue = ادامه
table-exchange = در عوض ورق‌های وسط، { $count } ورق را به پشت کنار بگذارید. امتیازشان حساب می‌شود.
table-exchange-button = کنار بگذار
table-call = شما ورق می‌دهید: پیش از دیدن ورق‌ها بگویید هر ورقِ پاس به کجا برود.
table-call-card = ورق { $place }
table-call-way = { $way } ({ $name })
table-call-button = اعلام کن
table-mix-button = پاس درهم
table-bid = برای بازیکن فرضی پیشنهاد بدهید. برندهٔ مزایده همان‌قدر امتیاز منفی می‌گیرد و ورق‌های او را بازی می‌کند.
table-bid-closed = بالاترین پیشنهاد داده شده است و نمی‌توانید بالاتر بروید.
table-bid-points = امتیاز
table-bid-button = پیشنهاد بده
table-no-bid-button = بدون پیشنهاد
table-moon = به ماه شلیک کردید! پاداشتان را انتخاب کنید.
table-moon-add = به دیگران اضافه شود
table-moon-subtract = از من کم شود

## What is happening

table-waiting = { $phase ->
    [call] { $name } جهت پاس را اعلام می‌کند…
    [pass] دیگران ورق‌هایشان را انتخاب می‌کنند…
    [bid] { $name } پیشنهاد می‌دهد…
    [charge] دیگران می‌توانند شارژ کنند…
    [discard] { $name } با ورق‌های وسط تعویض می‌کند…
    [moon] { $name } به ماه شلیک کرد و پاداشش را انتخاب می‌کند…
   *[play] { $name } بازی می‌کند…
}
table-trick-taken = { $you ->
    [yes] شما دست را بردید
   *[no] { $name } دست را برد
}{ $points ->
    [0] ، بدون امتیاز.
   *[other] : { $points } امتیاز.
}
table-trick-cancelled = همهٔ ورق‌های خال زمینه خنثی شدند؛ این دست برنده ندارد.
table-said-play = { $you ->
    [yes] شما { $card } را بازی کردید.
   *[no] { $name } { $card } را بازی کرد.
}
table-said-bid = { $you ->
    [yes] پیشنهاد شما:
   *[no] پیشنهاد { $name }:
} { $bid ->
    [0] هیچ.
   *[other] { $bid }.
}
table-said-charge = { $you ->
    [yes] شما { $cards } را شارژ کردید.
   *[no] { $name } { $cards } را شارژ کرد.
}
table-said-boost = نُه دست را تمدید کرد: هر نفر یک ورق دیگر بازی می‌کند.
table-said-broken = دل شکست.
table-note-call = { $name } اعلام کرد: { $ways }.
table-note-received = { $cards } به شما رسید.
table-note-hold = در این دور پاس نداریم.
table-note-declined = بدون پاس: { $names }.
table-note-declarer = { $you ->
    [yes] بازیکن فرضی در اختیار شماست
   *[no] بازیکن فرضی در اختیار { $name } است
}{ $bid ->
    [0] ، چون وقتی کسی پیشنهاد ندهد به پخش‌کننده می‌رسد.
   *[other] ، با پیشنهاد { $bid }.
}
table-note-first-trick = { $points ->
    [yes] در این بازی انداختن امتیاز در دست اول آزاد است.
   *[no] در این بازی نمی‌شود در دست اول امتیاز انداخت.
}
table-note-at-stake = این دست تا اینجا { $points } امتیاز دارد.
table-note-your-kitty = ورق‌های وسط به شما رسید: { $cards }.
table-note-kitty = ورق‌های وسط به { $you ->
    [yes] شما
   *[no] { $name }
} رسید.

## Scores

table-deal-over = دور { $number } تمام شد
table-you-win = { $count ->
    [0] شما بازی را بردید!
   *[other] شما و { $names } بازی را بردید!
}
table-they-win = { $names } بازی را { $count ->
    [one] برد
   *[other] بردند
}
table-winner = برنده
table-shot-moon = { $you ->
    [yes] شما{ $team ->
        [yes] {" "}و یارتان
       *[no] {""}
    } به ماه شلیک کردید!
   *[no] { $name } { $team ->
        [yes] و یارش به ماه شلیک کردند!
       *[no] به ماه شلیک کرد!
    }
}
table-had-kitty = ورق‌های وسط به { $you ->
    [yes] شما
   *[no] { $name }
} رسید: { $cards }.
table-team-totals = جمع تیم شما { $ours } است و جمع تیم حریف { $theirs }.
table-dummy-took = { $points ->
    [0] بازیکن فرضی امتیازی نگرفت.
   *[other] بازیکن فرضی { $points } امتیاز گرفت که برای هیچ‌کس حساب نمی‌شود.
}
table-goes-on = { $deals ->
    [0] وقتی کسی به { $target } برسد بازی تمام می‌شود.
   *[other] بازی بعد از دور { $deals } تمام می‌شود، یا زودتر اگر کسی به { $target } برسد.
} کمترین امتیاز برنده است.
table-tied-last = دورها تمام شده، ولی کمترین امتیاز مساوی است؛ پس بازی ادامه دارد.
table-tied = کسی به { $target } رسیده، ولی کمترین امتیاز مساوی است؛ پس بازی ادامه دارد.
table-clean = بدون امتیاز
table-column-player = بازیکن
table-column-deal = این دور
table-column-total = جمع
table-column-number = دور
table-download = دریافت گزارش بازی
table-next-deal = دور بعد
table-new-match = بازی تازه
table-really-new-match = این بازی را رها می‌کنید تا بازی تازه‌ای شروع شود؟
table-give-up-match = از نو شروع کن
table-keep-playing = ادامه می‌دهم

## The coach

table-coach = مربی
table-thinking = مربی دارد فکر می‌کند…
table-hint-title = راهنمایی { $step } از { $steps }
table-plan = نقشه
table-plan-new = نقشهٔ تازه
table-plan-to-come = وقتی ورق‌هایتان را دیدید، مربی در هر نوبتِ شما نقشه‌ای می‌کشد.
table-plan-aim = { $aim ->
    [shoot] شلیک به ماه
    [stop] جلوگیری از شلیک
    [bonus] بردنِ { $card }
    [match] نتیجهٔ بازی
   *[duck] امتیاز نگرفتن
}
table-plan-title = نقشه { $phase ->
    [play] در دست { $trick }
    [pass] پیش از پاس
    [discard] با ورق‌های وسط
    [moon] پس از شلیک به ماه
   *[other] پیش از دست اول
}
table-plan-danger = خطرناک
table-plan-weak = نقطه‌ضعف
table-plan-exit = خروج
table-mark = { $loss ->
    [0] ضرری ندارد
   *[other] { $loss } امتیاز ضرر دارد
}{ $unsure ->
    [yes] ، ولی قطعی نیست
   *[no] {""}
}
table-marks-key = عدد روی هر ورق می‌گوید در مقایسه با بهترین ورق چند امتیاز ضرر دارد. عدد کم‌رنگ قطعی نیست.
table-tutor-title = { $grade ->
    [blunder] صبر کنید: این اشتباه بزرگی به نظر می‌رسد
   *[mistake] صبر کنید: این اشتباه به نظر می‌رسد
}
table-play-anyway = همین را بازی کن
table-rethink = دوباره فکر می‌کنم

table-tracker = ورق‌شمار
table-key-out = هنوز نیامده
table-key-held = پیش چشم شما
table-key-gone = رفته
table-out-count = { $count } مانده
table-still-out = { $count ->
    [0] از { $suit } چیزی دست دیگران نمانده است.
   *[other] از { $suit } این‌ها هنوز نیامده: { $ranks }.
}
table-void-tag = بی { $suits }
table-void-label = { $suits } ندارد
table-chance = { $name } { $percent }٪
table-queen-chances = بی‌بی پیک دست کیست؟ { $shares }.
table-queen-face-down = بی‌بی پیک دست هیچ بازیکنی نیست.
table-queen-held = بی‌بی پیک میان ورق‌هایی است که می‌بینید.
table-queen-gone = بی‌بی پیک رفته است.

## The guide

table-guide-pass = پیش از شروع، چند ورق می‌دهید و همان‌قدر می‌گیرید. ورق بزرگ دست را می‌برد و دست امتیاز منفی می‌آورد؛ برای همین معمولاً پیک‌ها و دل‌های بزرگ را پاس می‌دهند. روی ورق‌ها بزنید و بعد «پاس بده» را.
table-guide-call = پخش‌کننده تعیین می‌کند همه در این دور چطور پاس بدهند. می‌توانید ورق‌ها را به یک نفر یا چند نفر بفرستید.
table-guide-bid = با بازیکن فرضی می‌توانید امتیازها را از خودتان دور کنید، ولی پیشنهادتان به امتیازتان اضافه می‌شود. اگر مطمئن نیستید، پیشنهاد ندهید.
table-guide-charge = شارژ اثر ورق را دو برابر می‌کند، به هر که برسد. فقط وقتی شارژ کنید که به سودتان باشد: ورق منفی‌ای که دیگری می‌گیرد، یا جایزه‌ای که خودتان می‌گیرید.
table-guide-discard = ورق‌های وسط اضافه شده‌اند. هر چه کنار بگذارید جزو ورق‌های برده حساب می‌شود؛ پس ورق‌های دردسرسازِ بی‌امتیاز را کنار بگذارید.
table-guide-moon = اضافه کردن به دیگران پایان بازی را نزدیک می‌کند و اگر کمترین امتیاز مال شما شود به سودتان است. وگرنه از امتیاز خودتان کم کنید.
table-guide-opening = دست اول با کوچک‌ترین گشنیز شروع می‌شود، یعنی { $card }. روی آن بزنید.
table-guide-lead-unbroken = شما دست را شروع می‌کنید، پس خال زمینه را شما تعیین می‌کنید. دل هنوز نشکسته و نمی‌شود با آن شروع کرد. با ورق کوچک احتمالاً دست را دیگری می‌برد.
table-guide-lead = شما دست را شروع می‌کنید، پس خال زمینه را شما تعیین می‌کنید{ $hearts ->
    [yes] ؛ دل شکسته است و با آن هم می‌شود شروع کرد.
   *[no] .
} با ورق کوچک احتمالاً دست را دیگری می‌برد.
table-guide-void = { $suit } ندارید، پس هر ورقی می‌توانید بازی کنید و این دست را نمی‌برید. فرصت خوبی است که از ورقی خطرناک خلاص شوید.
table-guide-void-limited = { $suit } ندارید، پس هر چه بازی کنید این دست را نمی‌برید. ورق‌های تیره فعلاً مجاز نیستند: روی یکی بزنید تا دلیلش را ببینید.
table-guide-one-card = باید { $suit } بازی کنید و { $card } تنها ورق مجاز شماست.
table-guide-all-cancelled = باید { $suit } بازی کنید. ورق‌های دیگرِ این خال خنثی شده‌اند، پس ورق کوچک هم ممکن است ببرد.
table-guide-last-safe = باید { $suit } بازی کنید. نفر آخر هستید و دیگران امتیازی نینداخته‌اند؛ وقت خوبی است که بزرگ‌ترین ورق بی‌امتیازتان، یعنی { $card }، را خرج کنید.
table-guide-duck = باید { $suit } بازی کنید. فعلاً { $card } برنده است و با ورق کوچک‌تر زیر آن می‌مانید. { $points ->
    [0] این دست امتیازی ندارد
   *[other] این دست { $points } امتیاز دارد
}{ $last ->
    [yes] {" "}و شما نفر آخرید.
   *[no] {" "}و بعد از شما هم بازی می‌کنند.
}
table-guide-cannot-duck = باید { $suit } بازی کنید و کوچک‌تر از { $card } ندارید. { $points ->
    [0] این دست امتیازی ندارد
   *[other] این دست { $points } امتیاز دارد
}{ $last ->
    [yes] . نفر آخرید، پس بهتر است ورق بزرگی را خرج کنید، به شرطی که امتیاز بیشتری نداشته باشد.
   *[no] . شاید کسی بزرگ‌تر از شما بازی کند.
}
table-guide-last-card = این آخرین ورق است. بازی‌اش کنید تا امتیازهای دور حساب شود.

## Settings

table-switch-hints = راهنمایی گام‌به‌گام
table-switch-plan = نمایش نقشه برای ورق‌های من
table-switch-marks = نمایش ضرر هر ورق
table-switch-tutor = مربی پیش از اشتباه جلویم را بگیرد
table-switch-tracker = ورق‌شمار
table-switch-guide = توضیح در هر نوبت
table-switch-undo = اجازهٔ برگشت حرکت
table-four-colours = ورق‌های چهاررنگ
table-pace = سرعت
table-pace-slow = آهسته
table-pace-normal = معمولی
table-pace-fast = تند
table-pace-instant = بدون مکث
table-bots = حریف‌ها
table-fair-play = هیچ حریفی، در هیچ سطحی، ورق‌های شما را نمی‌بیند. هر کدام فقط همان چیزی را می‌داند که یک آدم در جای او می‌دانست.
table-bot-random = تصادفی
table-bot-beginner = تازه‌کار
table-bot-steady = باتجربه
table-bot-strong = قوی
table-bot-expert = استاد
table-bot-own = طبق دفترچه

## Refusals

table-nothing-to-undo = در این دور حرکتی برای پس گرفتن نیست.
table-nothing-to-download = گزارش بازی را پس از پایان یک دور می‌شود گرفت.
table-still-at-stake = تکلیف بعضی امتیازها هنوز روشن نشده است؛ دور باید ادامه پیدا کند.
table-bot-failed = رباتِ { $name } { $kind ->
    [illegal] حرکتی خلاف قانون انتخاب کرد
   *[error] با خطای { $error } متوقف شد
}؛ ربات باتجربه به جایش بازی کرد. جزئیات در bot_error میز هست.
table-bad-bot-count = یک ربات برای همهٔ صندلی‌های دیگر بدهید، یا فهرستی با { $needed } ربات. این فهرست { $given } عضو دارد.
table-bad-pace = سرعت نمی‌تواند { $given } باشد. مقدارهای مجاز: { $known }.
table-not-a-match = { $given } یک بازی نیست. با hl.Match.new یا hl.load یکی بسازید.
table-match-or-rules = هر بازی قانون‌ها و بذر خودش را دارد: یا match را بدهید یا rules و seed را، نه هر دو را.

table-review = { $final ->
    [yes] بررسی این بازی
   *[no] بررسی این دور
}
table-back = بازگشت به میز
table-really-same-cards = این بازی را رها می‌کنید تا با همان ورق‌ها از نو شروع شود؟
