story-between = ؛
story-name = { $you ->
    [yes] شما
   *[no] { $name }
}
story-whose = { $you ->
    [yes] شما
   *[no] { $name }
}
story-took = { $you ->
    [yes] شما { $what } را گرفتید
   *[no] { $who } { $what } را گرفت
}
story-won = { $you ->
    [yes] شما با { $card } دست را بردید
   *[no] { $who } با { $card } دست را برد
}
story-penalty = { $points ->
    [0] صفر امتیاز منفی
   *[other] { $points } امتیاز منفی
}

## What the hand set out to do.

story-set-out-to-duck = در آغاز، با ورق‌های { $whose } هدف این بود که کمترین امتیاز ممکن گرفته شود، و { $count ->
    [0] بعید بود هیچ‌کدامشان امتیاز زیادی بگیرد
    [1] ورق خطرناک { $cards } بود
   *[other] ورق‌های خطرناک { $cards } بودند
}
story-set-out = در آغاز، با ورق‌های { $whose } هدف { $aim ->
    [shoot] شلیک به ماه بود، که { $chance } موفق می‌شد
    [bonus] بردنِ { $card } بود، که { $chance } به دست می‌آمد
   *[stop] جلوگیری از شلیک به ماهی بود که می‌توانست { $chance } موفق شود
}
story-last-deal = این دورِ آخر بود، پس از همان آغاز هدف بردن بازی بود
story-near-the-end = از همان آغاز نتیجهٔ کل بازی در اولویت بود، چون جمع امتیاز { $who } به { $total } رسیده بود و بازی در { $target } تمام می‌شد
story-only-called = این دور پس از اعلام پاس ناتمام ماند، پیش از آن‌که نوبت به ورق‌های این بازیکن برسد

## How the aim changed.

story-by = { $trick ->
    [0] پیش از شروع دست اول
   *[other] تا دست { $trick }
}
story-after-pass = پس از پاس دادن { $passed } و گرفتن { $cards }،
story-after-card = { $when }، پس از بازی شدن { $card } از ورق‌های { $whose } در دست { $trick }،
story-after-trick = پس از آن‌که در دست { $trick } { $took }،
story-after-promotion = { $when }، که دیگر ورقی بالاتر از { $cards } در برابر { $whose } نمانده بود،
story-chance-of = { $aim ->
    [shoot] شانس شلیک به ماه
    [stop] خطر آن شلیک به ماه
    [bonus] شانس بردنِ { $card }
   *[match] احتمال تمام شدن بازی در همین دور
}
story-goal = { $aim ->
    [shoot] شلیک به ماه
    [bonus] گرفتن همین ورق
   *[match] نتیجهٔ کل بازی
}
story-rose = { $when } { $what } از { $before }٪ به { $now }٪ رسیده بود، پس { story-goal } هدف شد
story-stood = { $when } { $what } { $now }٪ بود و { story-goal } هدف شد
story-fell = { $when } { $what } به { $now }٪ افت کرده بود{ $ducks ->
    [yes] {" "}و هدف فقط امتیاز نگرفتن شد
   *[no] {""}
}
story-threat = { $when } همهٔ { $hearts ->
    [yes] دل‌های
   *[no] امتیازهای
} گرفته‌شده به { $side ->
    [yes] تیمِ { $who }
   *[no] { $who }
} رسیده بود، پس هدف جلوگیری از شلیک به ماه شد، که می‌توانست { $chance } موفق شود
story-shoot-ended = شلیک به ماه در دست { $trick } از بین رفت، چون { $took }
story-stop-ended = این خطر در دست { $trick } رفع شد، چون { $took }
story-bonus-went = در دست { $trick }، { $card } به { $who } رسید

## The turning point.

story-at = { $phase ->
    [pass] در پاس
    [bid] در مزایده
    [charge] در شارژ
    [discard] در ورق‌های وسط
    [moon] در حساب کردن شلیک به ماه
   *[play] در دست { $trick }
}
story-mistake = نقطهٔ عطف، { $grade ->
    [blunder] اشتباهی بزرگ
   *[mistake] اشتباهی
} { $place } بود: { $chosen } { $effect }
story-won-points = دست را برد و { story-penalty } آورد
story-lost = به‌طور میانگین { $loss } بدتر از انتخاب مربی بود
story-moved = { $measure ->
    [shoots] شانس شلیک به ماه
    [other_shoots] خطر شلیک به ماهِ حریف
    [takes_bonus] شانس بردنِ { $card }
    [match_won] شانس بردن بازی در همین دور
    [match_lost] خطر باختن بازی در همین دور
   *[takes_queen] خطر گرفتنِ { $card }
} را از { $before }٪ به { $now }٪ رساند{ $then ->
    [spared] ، هرچند به‌خیر گذشت
    [came] ، هرچند باز هم به نتیجه رسید
   *[none] {""}
}
story-turned = نقطهٔ عطف دست { $trick } بود، که در آن { $what }
story-fell-plainly = { $won }، با { story-penalty }
story-fell-heavily = { $you ->
    [yes] شما { $how ->
        [led] با { $card } شروع کردید
        [discarded] { $card } را رد دادید
       *[played] { $card } را بازی کردید
    }
   *[no] { $who } { $how ->
        [led] با { $card } شروع کرد
        [discarded] { $card } را رد داد
       *[played] { $card } را بازی کرد
    }
} و { $won }، با { story-penalty }
story-bonus-turned = نقطهٔ عطف دست { $trick } بود، که { $itself ->
    [yes] در آن { $won } و همین ورقِ جایزه نصیبِ برنده شد
   *[no] { $card } در آن بود و { $won }
}
story-others-play = این کارِ دیگران بود
story-good-pass = نقطهٔ عطف، پاس خوبی بود که { $cards } را از ورق‌های { $whose } بیرون برد
story-shoot-turned = نقطهٔ عطف دست { $trick } بود، که در آن { $took } و شلیک به ماه از بین رفت
story-stop-turned = نقطهٔ عطف دست { $trick } بود، که در آن { $took } و جلوی شلیک به ماه گرفته شد
story-moon-neared = نقطهٔ عطف دست { $trick } بود: { $won } و پس از آن { $ours ->
    [yes] شانس شلیک به ماه
   *[no] خطر شلیک به ماهِ حریف
} از { $before }٪ به { $now }٪ رسید
story-moon-faded = نقطهٔ عطف دست { $trick } بود: { $won } و پس از آن شانس شلیک به ماه از { $before }٪ به { $now }٪ افت کرد{ $few ->
    [yes] ، در حالی که هنوز ورقی بالاتر از { $cards } در برابر { $whose } مانده بود
   *[no] {""}
}
story-blame = { $sound ->
    [yes] این از ورق‌ها و بازی دیگران بود، نه از لغزش
   *[no] تا آن‌جا لغزشی بدتر از بی‌دقتی پیش نیامده بود
}
story-spared = { $own ->
    [yes] با این کار
   *[no] این کارِ دیگران بود، و با آن
} خطر گرفتنِ { $card }، که { $risk }٪ بود، رفع شد
story-eased = نقطهٔ عطف دست { $trick } بود: { $played } از ورق‌های { $whose } رفت و پس از آن خطر گرفتنِ { $card } از { $before }٪ به { $now }٪ رسید
story-good-decision = نقطهٔ عطف، انتخاب خوب { $whose } در دست { $trick } بود، یعنی { $card }: بازی کردنِ { $other } { $grade ->
    [blunder] اشتباهی بزرگ
   *[mistake] اشتباه
} می‌بود
story-quiet = نه اشتباهی پیش آمد و نه دست پرهزینه‌ای که نقطهٔ عطف این دور باشد

## How it ended.

story-score = امتیاز { $whose }{ $any ->
    [yes] ، با احتساب { $cards }،
   *[no] {""}
} { $score } شد، { $same ->
    [yes] همان که در آغاز انتظار می‌رفت
   *[no] در حالی که در آغاز حدود { $expected } انتظار می‌رفت
}
story-ended = در پایان { $moon ->
    [yes] شلیک به ماهِ { $who } موفق شد و { $score }
   *[no] { $score }
}
story-match-over = بازی هم با بردِ { $who } تمام شد
story-unfinished = این دور { $tricks ->
    [0] پیش از پایان دست اول ناتمام ماند
   *[other] پس از دست { $tricks }، با { story-penalty } در دست‌های { $team ->
        [yes] تیمِ { $whose }
       *[no] { $whose }
    }، ناتمام ماند
}، و در آغاز حدود { $expected } امتیاز برای کل دور انتظار می‌رفت
