## The frame

exercise-your-turn = نوبت شماست
exercise-check = بررسی
exercise-hint = راهنمایی
exercise-restart = یک بار دیگر
exercise-number = پاسخ شما
exercise-next = دست بعد
exercise-again = از نو
exercise-next-card = ورق بعد
exercise-watch-again = دوباره ببینید
exercise-yes = بله
exercise-no = نه
exercise-nobody = هیچ‌کس
exercise-nothing = هیچ
exercise-totals = جمع امتیازها تا این‌جا
exercise-cards = ورق‌ها
exercise-dummy-hand = ورق‌های بازیکن فرضی
exercise-gone = قبلاً بازی شده
exercise-you-passed = پاس داده‌اید
exercise-you-received = به شما رسیده است
exercise-in-kitty = پشت‌ورو میان دست‌های شما
exercise-whole-suit = همهٔ ورق‌های { $suit }
exercise-charged = شارژشده
exercise-led = شروع
exercise-trick = دست { $number }
exercise-taken-by = { $you ->
    [yes] شما گرفته‌اید
   *[no] { $name } گرفته است
}
exercise-glow = { $glow ->
    [good] درست
    [bad] نادرست
    [hint] راهنمایی به این ورق اشاره دارد
   *[new] به این ورق نگاه کنید
}
exercise-right = { $stars ->
    [3] عالی!
    [2] آفرین!
   *[other] درست شد!
}
exercise-good = درست است.
exercise-wrong = هنوز نه.
exercise-stars = { $earned } ستاره از { $most }
exercise-tally = { $done ->
    [yes] درس تمام شد!
   *[no] { $solved } تمرین از { $count } تمرین حل شده است
}
exercise-go-to = رفتن به تمرین { $number }: { $earned ->
    [0] هنوز حل نشده
   *[other] { $earned } ستاره
}
exercise-run-to-answer = برای پاسخ دادن، این سلول را اجرا کنید.
exercise-run-to-see = برای دیدن ورق‌ها، این سلول را اجرا کنید.
exercise-run-for-stars = برای دیدن ستاره‌هایتان، این سلول را اجرا کنید.

## What is no answer, and costs no try

exercise-choose-first = { $size ->
    [0] اول انتخاب کنید، بعد «بررسی» را بزنید.
   *[other] اول { $size } ورق انتخاب کنید.
}
exercise-choose-an-option = یکی از گزینه‌ها را انتخاب کنید.
exercise-nobody-or-somebody = یا بازیکن‌ها را انتخاب کنید یا «هیچ‌کس» را، نه هر دو را.
exercise-not-shown = ورق { $card } میان این ورق‌ها نیست.
exercise-not-a-number = یک عدد صحیح بنویسید، مثلاً ۷. { $given } عدد صحیح نیست.
exercise-already-solved = این تمرین را حل کرده‌اید.

## Why a card does or does not meet a goal

exercise-follows = خال زمینه { $suit } است و { $card } از همان خال است.
exercise-cannot-follow = میان این ورق‌ها { $suit } نیست، پس می‌شود { $card } را بازی کرد.
exercise-must-follow = ورق { $card } از خال زمینه نیست. زمینه { $suit } است و { $own ->
    [yes] شما هنوز از آن دارید، پس باید از همان بازی کنید.
   *[no] بازیکن فرضی هنوز از آن دارد، پس باید از همان بازی کند.
}
exercise-opening-card = دست اول را نمی‌شود با { $card } شروع کرد. فقط کوچک‌ترین گشنیز مجاز است.
exercise-forced-queen = با { $card } یک فرصت بی‌خطر را از دست می‌دهید، و سر این میز در چنین فرصتی نمی‌شود بی‌بی را نگه داشت.
exercise-opens = ورق { $card } کوچک‌ترین گشنیز است، پس دست اول با آن شروع می‌شود.
exercise-leads = شروع کردن با { $card } هیچ مانعی ندارد.
exercise-leads-heart = { $why ->
    [broken] دل شکسته است، پس می‌شود با { $card } شروع کرد.
    [only] دل نشکسته است، ولی جز دل ورقی نمانده؛ پس می‌شود با { $card } شروع کرد.
   *[queen] دل نشکسته است، ولی تنها ورق دیگر بی‌بی پیک است؛ پس با این قانون‌ها { $card } مجاز است.
}
exercise-of-suit = ورق { $card } همان { $name } است.
exercise-other-suit = ورق { $card } { $name } است، ولی شما دنبال { $suit } هستید.
exercise-outranked = ورق { $card } { $high ->
    [yes] بزرگ‌ترین نیست: { $count } ورق این‌جا از آن بزرگ‌تر است.
   *[no] کوچک‌ترین نیست: { $count } ورق این‌جا از آن کوچک‌تر است.
}
exercise-fits-but-outranked = ورق { $card } { $met ->
    [legal] مجاز است
    [lose] این دست را می‌بازد
    [win] این دست را می‌برد
    [suit] از خالِ درست است
    [free] امتیاز منفی ندارد
    [covered] ورقی است که بزرگ‌ترش پیش شما می‌ماند
   *[other] بی‌راه نیست
}، ولی ورق { $high ->
    [yes] بزرگ‌تری
   *[no] کوچک‌تری
} هم دارید که همین‌طور است.
exercise-costs = ورق { $card } { $points ->
    [0] امتیاز منفی ندارد
   *[other] برابرِ { $points } امتیاز منفی است
}.
exercise-not-a-penalty = ورق { $card } در امتیاز اثر دارد، ولی جزو ورق‌های امتیاز منفی نیست.
exercise-costs-partner = این دست را یارتان { $name } می‌برد، { $points ->
    [0] و { $card } امتیازی به آن اضافه نمی‌کند.
   *[other] پس { $card } برای تیم خودتان { $points } امتیاز منفی دارد.
}
exercise-costs-opponent = این دست را حریفتان { $name } می‌برد، و { $card } برای تیم حریف { $points ->
    [0] امتیاز منفی ندارد
   *[other] { $points } امتیاز منفی دارد
}.
exercise-costs-total = این دست را { $name } می‌برد که جمعش { $total } است. ورق { $card } { $points ->
    [0] چیزی به آن اضافه نمی‌کند
   *[other] آن را به { $after } می‌رساند
}{ $ends ->
    [yes] ، و بازی در { $target } تمام می‌شود.
   *[no] .
}
exercise-another-costs-more = { $met ->
    [shown] این‌جا ورقی هست که امتیاز منفیِ بیشتری دارد.
    [legal] می‌توانید ورقی با امتیاز منفیِ بیشتر بازی کنید.
    [lose] ورقی با امتیاز منفیِ بیشتر هم این دست را می‌بازد.
   *[other] همین کار را با ورقی که امتیاز منفیِ بیشتری دارد هم می‌شود کرد.
}
exercise-off-suit = ورق { $card } هر قدر هم بزرگ باشد دست را نمی‌برد: خال زمینه { $suit } است و فقط همان خال حساب می‌شود.
exercise-cancelled = ورق { $card } دو بار در این دست آمده است و این دو همدیگر را خنثی می‌کنند.
exercise-stays-under = ورق { $card } از { $best } کوچک‌تر است، پس این دست را نمی‌برد.
exercise-may-be-uncovered = ورق { $card } فعلاً زیر { $best } است، ولی ممکن است { $best } دوم بیاید و اولی را خنثی کند.
exercise-unsure = ورق { $card } فعلاً از همه بزرگ‌تر می‌شود. شاید دست را ببرد، شاید هم کسی { $other } را بازی کند.
exercise-tops = ورق { $card } دست را می‌برد، چون از هر { $suit } دیگری در این دست{ $cancelled ->
    [yes] {" "}که خنثی نشده
   *[no] {""}
} بزرگ‌تر است.
exercise-breaks = { $breaks ->
    [yes] با { $card } دل می‌شکند. از دست بعد هر کسی می‌تواند با دل شروع کند.
   *[no] بازی کردن { $card } مجاز است، ولی دل را نمی‌شکند.
}
exercise-guard = { $place ->
    [below] ورق { $card } از بی‌بی کوچک‌تر است، پس هیچ‌وقت او را نمی‌گیرد.
    [above] ورق { $card } از بی‌بی بزرگ‌تر است، پس می‌توانند بی‌بی را زیرش بیندازند و نصیب شما کنند.
    [queen] ورق { $card } خودِ بی‌بی است. محافظ‌هایش پیک‌های کوچک‌تر از او هستند.
   *[outside] ورق { $card } پیک نیست، پس وقتی زمینه پیک باشد کمکی نمی‌کند.
}
exercise-lowest-of-suit = کوچک‌ترین { $suit } شما { $card } است. { $worst ->
    [yes] هیچ خال دیگرتان از ورقی بزرگ‌تر از این شروع نمی‌شود.
   *[no] در خال دیگری ورقی به این کوچکی ندارید که با آن زیر بدهید.
}
exercise-covered = ورق { $top } پیش شما می‌ماند، که از { $card } بزرگ‌تر است.
exercise-not-covered = اگر { $card } را بدهید، هیچ ورقی ندارید که از آن بزرگ‌تر باشد.
exercise-loser = { $count ->
    [0] هیچ‌کس دیگری { $suit } بزرگ‌تر از { $card } ندارد، پس این ورق بازنده نیست.
   *[other] ورق { $card } بازنده است: { $count } { $suit } بزرگ‌تر از آن هنوز بیرون است.
}
exercise-not-wanted = سؤال این را نمی‌خواهد.
exercise-wrong-suit = این‌جا نه { $card } به کار می‌آید و نه هیچ { $suit } دیگری. سراغ خال دیگری بروید.
exercise-wrong-rank = خالِ { $card } مناسب است، ولی { $height ->
    [high] این ورق زیادی بزرگ است.
    [low] این ورق زیادی کوچک است.
   *[between] خودش نه: هم ورقی بزرگ‌تر از آن جواب است و هم ورقی کوچک‌تر.
}
exercise-as-good = انتخاب شما به خوبیِ انتخاب خود مربی است، یعنی { $best }.
exercise-sound-pass = پاس خوبی است. انتخاب خود مربی { $best } است.
exercise-more-extra = { $count } ورق دیگر را هم اضافه انتخاب کرده‌اید.
exercise-missed = تا این‌جا درست است، ولی { $count } ورق را جا انداخته‌اید، از جمله { $card }.
exercise-missed-one = تا این‌جا درست است، ولی یک ورق کم است.
exercise-look-again = دوباره به ورق‌های { $suit } نگاه کنید.

## Tricks

exercise-takes = { $cancelled ->
    [yes] بزرگ‌ترین { $suit } که می‌ماند { $card } است
   *[no] ورق { $card } بزرگ‌ترین { $suit } است
}، پس { $you ->
    [yes] دست را شما می‌برید.
   *[no] دست را { $name } می‌برد.
}
exercise-twins-cancel = { $count ->
    [1] ورق { $cards } دو بار در این دست آمده است و این دو همدیگر را خنثی می‌کنند.
   *[other] ورق‌های { $cards } هر کدام دو بار در این دست آمده‌اند و خنثی می‌شوند.
}
exercise-played-for-dummy = ورق { $card } بازیکن فرضی به حساب { $you ->
    [yes] شماست، چون شما آن را بازی کردید.
   *[no] { $name } است، چون او آن را بازی کرد.
}
exercise-nobody-takes = همهٔ ورق‌های { $suit } خنثی شده‌اند، پس هیچ‌کس دست را نمی‌برد.
exercise-somebody-takes = دست‌کم یک ورق { $suit } خنثی نشده است، پس این دست برنده دارد.
exercise-beaten = ورق { $card } از خال زمینه است، ولی ورق بزرگ‌تری از همین خال هم در این دست هست{ $cancelled ->
    [yes] {" "}که خنثی نشده.
   *[no] .
}
exercise-told-leads = { $you ->
    [yes] شما دست را با { $card } شروع می‌کنید
   *[no] { $name } دست را با { $card } شروع می‌کند
}، پس خال زمینه { $suit } است.
exercise-told-follows = { $you ->
    [yes] شما از همان خال { $card } را بازی می‌کنید.
   *[no] { $name } از همان خال { $card } را بازی می‌کند.
}
exercise-told-discards = { $you ->
    [yes] شما { $suit } ندارید و { $card } را رد می‌دهید.
   *[no] { $name } { $suit } ندارد و { $card } را رد می‌دهد.
}
exercise-told-boosted = ورق { $card } در این دست است، پس دست یک بار دیگر می‌چرخد.

## Passing

exercise-keeps-top-spade = با این پاس، { $cards } پیش شما می‌ماند. بی‌بی و هر پیکِ بزرگ‌تر از او ممکن است دستی را ببرد که بی‌بی در آن است.
exercise-passes-queen = با این پاس بی‌بی پیک را می‌دهید، در حالی که { $guards ->
    [0] قرار است نگهش دارید.
   *[other] برای نگه داشتنش { $guards } محافظ دارید.
}
exercise-passes-low-spade = با این پاس { $cards } را از دست می‌دهید. پیکِ کوچک‌تر از بی‌بی هیچ‌وقت بی‌بی را نمی‌گیرد، پس نگهش دارید.
exercise-passes-low-card = با این پاس { $card } را از دست می‌دهید، که وقتی زمینه { $suit } باشد برای زیر دادن لازمش دارید.
exercise-no-void = با این پاس هیچ‌کدام از خال‌هایتان تمام نمی‌شود. مثلاً از { $suit } هنوز { $cards } را دارید.
exercise-makes-void = با این پاس دیگر { $suit } ندارید.
exercise-keeps-higher = دارید { $low } را پاس می‌دهید و { $high } را که بزرگ‌تر است نگه می‌دارید.
exercise-never-passed = در هیچ پاسی که با سؤال جور باشد { $cards } نمی‌رود.
exercise-always-passed = یکی از ورق‌های { $suit } را نگه داشته‌اید که باید برود.
exercise-not-together = هر کدام از این ورق‌ها می‌تواند در پاس درست باشد، ولی با هم جور نیستند.
exercise-declined = در این تمرین باید پاس بدهید.
exercise-way = { $way ->
    [left] به چپ
    [right] به راست
    [across] به روبه‌رو
    [left2] به نفر دوم از چپ
    [right2] به نفر دوم از راست
    [hold] بدون پاس
    [scatter] به همه
    [mix] درهم
   *[call] به انتخاب پخش‌کننده
}
exercise-cycle = { $length ->
    [1] با این قانون‌ها پاسِ همهٔ دورها یکسان است.
   *[other] ترتیب پاس‌ها هر { $length } دور تکرار می‌شود: { $ways }.
}
exercise-pass-goes = { $way ->
    [left] به چپ پاس می‌دهید
    [right] به راست پاس می‌دهید
    [across] به روبه‌رو پاس می‌دهید
    [left2] به نفر دوم از چپ پاس می‌دهید
    [right2] به نفر دوم از راست پاس می‌دهید
    [hold] همه ورق‌هایشان را نگه می‌دارند
   *[other] ورق‌ها به یک نفر می‌رسد
}
exercise-deal-passes = در دور { $deal } { $goes }.
exercise-deal-repeats = ترتیب از سر گرفته شده است، پس دور { $deal } مثل دور { $like } است: { $goes }.
exercise-there-is-a-pass = در دور { $deal } پاس داریم.
exercise-sits = { $name } { $way ->
    [left] سمت چپ شما
    [right] سمت راست شما
    [across] روبه‌روی شما
    [left2] دو صندلی آن‌طرف‌تر در چپ شما
    [right2] دو صندلی آن‌طرف‌تر در راست شما
   *[far] آن سرِ میز
} نشسته است و پاسِ دور { $deal } به آن سمت نمی‌رود.

## Scores

exercise-step-hearts = { $count ->
    [1] یک دل
   *[other] { $count } دل روی هم
} { exercise-points } منفی دارد{ exercise-hearts-charged }.
exercise-step-hearts-listed = { $count ->
    [1] ورق { $cards } برابرِ { exercise-points } منفی است
   *[other] { $listed ->
        [yes] امتیاز دل‌ها { $each } است، که روی هم می‌شود { exercise-points } منفی
       *[no] دل‌ها روی هم { exercise-points } منفی دارند
    }
}{ exercise-hearts-charged }.
exercise-points = { $points } امتیاز
exercise-hearts-charged = { $charged ->
    [yes] ، چون آس دل شارژ شده و هر دل را دو برابر می‌کند
   *[no] {""}
}
exercise-step-card = ورق { $card }{ $again ->
    [yes] {" "}دوم هم
   *[no] {""}
} { $charged ->
    [yes] شارژ شده است، پس دو برابر حساب می‌شود: { exercise-points } منفی.
   *[no] برابرِ { exercise-points } منفی است.
}
exercise-step-moon-wipe = ولی این یعنی همهٔ ورق‌های امتیازدار؛ پس شلیک به ماه است و این امتیازها پاک می‌شود.
exercise-step-moon-wins = ولی این یعنی همهٔ ورق‌های امتیازدار؛ پس شلیک به ماه است، که این امتیازها را پاک می‌کند و بازی را می‌برد.
exercise-step-moon-subtract = پاداشِ شلیک { exercise-points } کم می‌کند{ exercise-for-the-sun }.
exercise-step-moon-add = { $teams ->
    [pooled] تیم دیگر به ماه شلیک کرده است، پس { exercise-points } به این تیم اضافه می‌شود
   *[other] بازیکن دیگری به ماه شلیک کرده است، پس به هر یک از بقیه { exercise-points } اضافه می‌شود
}{ exercise-for-the-sun }.
exercise-for-the-sun = { $sun ->
    [yes] : دو برابرِ معمول، به‌خاطر بردن همهٔ دست‌ها
   *[no] {""}
}
exercise-step-reverse-wipe = ولی همهٔ دل‌ها این‌جاست، پس امتیاز منفیِ { $queen ->
    [yes] دل‌ها و بی‌بی پیک
   *[no] دل‌ها
} پاک می‌شود.
exercise-step-reverse-gain = در عوض { exercise-points } کم می‌کنند.
exercise-step-bonus = ورق { $card } { $charged ->
    [yes] شارژ شده است، پس دو برابر کم می‌کند: { exercise-points }.
   *[no] جایزه دارد و { exercise-points } کم می‌کند.
}
exercise-step-doubler = { $charged ->
    [yes] ورق { $card } شارژ شده است، پس امتیازِ تا این‌جا، یعنی { $before }، را چهار برابر می‌کند که می‌شود { $after }.
   *[no] ورق { $card } امتیازِ تا این‌جا، یعنی { $before }، را دو برابر می‌کند که می‌شود { $after }.
}
exercise-step-lone-doubler = کنار { $card } ورق امتیازدار دیگری نیست که دو برابر شود، پس در عوض { exercise-points } کم می‌کند{ $charged ->
    [yes] : دو برابرِ معمول، چون شارژ شده است.
   *[no] .
}
exercise-step-bid = پیشنهاد برای بازیکن فرضی { exercise-points } اضافه می‌کند.
exercise-step-no-tricks = نبردنِ حتی یک دست { exercise-points } کم می‌کند.
exercise-step-exact-target = این درست برابرِ مرز بازی است، پس جمع به { $after } برمی‌گردد.
exercise-score-is = پس امتیاز می‌شود { $score }.
exercise-new-total = با جمع قبلی، که { $before } بود، می‌شود { $total }.
exercise-nothing-counts = هیچ‌کدام از این ورق‌ها امتیاز منفی ندارد، پس امتیاز صفر است.
exercise-part-before = جمع قبلی
exercise-part-hearts = { $count ->
    [1] ورق دل
   *[other] دل‌ها
}
exercise-part-card = { $count ->
    [1] { $card }
   *[other] هر دو { $card }
}
exercise-part-moon = { $own ->
    [yes] پاداش شلیک به ماه
   *[no] امتیاز منفیِ شلیکِ بازیکنی دیگر به ماه
}
exercise-part-bonus = جایزهٔ { $card }
exercise-part-doubler = ضریبِ { $card }
exercise-part-lone-doubler = پاداشِ تنها گرفتنِ { $card }
exercise-part-bid = مقدار پیشنهاد
exercise-part-no-tricks = جایزهٔ نبردنِ هیچ دستی
exercise-made-of = { $count ->
    [0] ببینید اصلاً ورق امتیازداری این‌جا هست یا نه.
    [1] فقط { $parts } را باید حساب کنید.
   *[other] باید { $parts } را حساب کنید.
}
exercise-forgot-total = { $number } فقط امتیاز همین دور است. آن را به جمع قبلی اضافه کنید.
exercise-forgot-exact = جمع اول به { $number } می‌رسد. ولی این درست برابرِ مرز بازی است و با این قانون‌ها پاداش دارد.
exercise-left-out = { $number } وقتی به دست می‌آید که { $part } را حساب نکنید.
exercise-no-moon = { $number } به امتیازِ شلیک به ماه می‌ماند، ولی این شلیک نیست: { $cards } به کس دیگری رسیده است.
exercise-forgot-sun = { $number } برای شلیکِ معمولی درست است، ولی این شلیک‌کننده همهٔ دست‌ها را برده است.
exercise-wrong-way = { $number } وقتی به دست می‌آید که { $card } امتیاز اضافه کند. این ورق امتیاز کم می‌کند.
exercise-only-doubled = { $number } وقتی به دست می‌آید که { $card } فقط دو برابر کند، ولی این ورق شارژ شده است.
exercise-forgot-partner = در { $number } فقط ورق‌های یکی از دو یار حساب شده است. ورق‌های هر دو روی هم می‌رود.
exercise-one-twin = در { $number } ورق { $card } فقط یک بار حساب شده است. هر دو امتیاز دارند، حتی اگر در یک دست همدیگر را خنثی کنند.
exercise-not-one-each = برای رسیدن به { $number } هر ورق امتیازدار را یکی شمرده‌اید، ولی { $card } بیشتر از این‌ها امتیاز دارد.
exercise-counted-all = برای رسیدن به { $number } همهٔ ورق‌ها را شمرده‌اید، ولی { $card } امتیازی ندارد.
exercise-off = { $number } { $high ->
    [yes] زیاد است
   *[no] کم است
}.
exercise-goes-on = هنوز هیچ‌کس؛ بازی ادامه دارد
exercise-match-over = بیشترین جمع { $top } است، و { $target } برای تمام شدن بازی کافی است.
exercise-match-short = بیشترین جمع { $top } است، و برای تمام شدن بازی { $target } لازم است.
exercise-match-tied = جمعِ { $top } به مرز { $target } رسیده است، ولی کمترین جمع‌ها مساوی‌اند و با این قانون‌ها بُرد مشترک نداریم.
exercise-match-deals-left = کسی به { $target } نرسیده است، و بازی می‌تواند تا دور { $deals } ادامه پیدا کند.
exercise-match-last-deal = کسی به { $target } نرسیده است، ولی بازی به هر حال بعد از دور { $deals } تمام می‌شود.
exercise-match-last-deal-tied = بازی باید بعد از دور { $deals } تمام می‌شد، ولی کمترین جمع‌ها مساوی‌اند و با این قانون‌ها بُرد مشترک نداریم.
exercise-idea-match-deals = دو سؤال: کسی به { $target } رسیده، یا این دور آخر بوده است؟ اگر بله، چه کسی از همه کمتر دارد؟
exercise-match-goes-on = پس یک دور دیگر بازی می‌شود.
exercise-lowest-wins = { $teams ->
    [individual] جمع این دو یار { $total } می‌شود، { $shared ->
        [yes] درست مثل دو یارِ دیگر؛ پس بُرد مشترک است.
       *[no] و جمعِ کمتر برنده است.
    }
   *[other] کمترین جمع، یعنی { $total }، { $shared ->
        [yes] مساوی شده است، پس بُرد مشترک است.
       *[no] برنده است.
    }
}
exercise-not-lowest = { $teams ->
    [individual] جمع این دو یار { $total } می‌شود، و برنده تیمی است که جمعش کمتر باشد.
   *[other] فقط کمترین جمع می‌تواند برنده باشد، و جمعی کمتر از { $total } هم هست.
}

## Counting

exercise-showed-out = در دست { $trick } زمینه { $suit } بود و { $name } ورق { $card } را رد داد، پس از این خال ندارد.
exercise-must-be-void = هیچ‌کدام از ورق‌های باقی‌ماندهٔ { $suit } نمی‌تواند پیش { $name } باشد.
exercise-followed = { $name } در دست { $trick } ورق { $card } را بازی کرد و شاید باز هم { $suit } داشته باشد.
exercise-not-shown-out = هیچ نشانه‌ای نیست که { $name } دیگر { $suit } نداشته باشد.
exercise-void-missed = یک نفر را جا انداخته‌اید. دوباره به دست { $trick } نگاه کنید: آیا همه { $suit } بازی کردند؟
exercise-void-by-count = یک نفر را جا انداخته‌اید. هیچ دستی این را نشان نمی‌دهد، پس ورق‌های باقی‌ماندهٔ { $suit } را بشمارید.
exercise-none-void = هیچ نشانه‌ای نیست که کسی دیگر { $suit } نداشته باشد.
exercise-count-out = از { $whole } ورق { $suit }، { $seen } تا را دیده‌اید؛ پس { $count } تا هنوز بیرون است.
exercise-is-out = ورق { $card } نه بازی شده و نه پیش شماست.
exercise-is-yours = ورق { $card } پیش خود شماست.
exercise-was-played = ورق { $card } در دست { $trick } بازی شد.
exercise-is-seen = ورق { $card } را دیده‌اید، پس پیش کسی پنهان نیست.

## Endings

exercise-took = { $points ->
    [0] هیچ امتیازی نگرفتید.
   *[other] شما { $cards } را گرفتید: { $points } امتیاز منفی.
}
exercise-moon-stopped = ورق { $cards } به { $you ->
    [yes] شما
   *[no] { $name }
} نرسید، پس شلیک به ماه انجام نشد.
exercise-moon-made = { $you ->
    [yes] همهٔ امتیازها را گرفتید و به ماه شلیک کردید.
   *[no] { $name } همهٔ امتیازها را گرفت و به ماه شلیک کرد.
}
exercise-slip = کار با بازی کردن { $card } خراب شد. تا پیش از آن می‌شد به هدف رسید.
exercise-too-late = دیگر نمی‌شود به هدف رسید. ادامه بدهید تا علتش را ببینید، بعد از نو امتحان کنید.

## Hints: the idea, the suit, the card

exercise-idea-legal = اول ببینید خال زمینه‌ای هست یا نه، و اگر هست از آن دارید یا نه.
exercise-idea-opening-card = دست اول قانون خودش را دارد که می‌گوید با کدام ورق شروع می‌شود.
exercise-idea-hearts-not-broken = دل نشکسته است. پس با چه ورق‌هایی نمی‌توانید شروع کنید؟
exercise-idea-no-points-first-trick = با این قانون‌ها کدام ورق‌هایتان امتیاز منفی دارند؟ آن‌ها را نمی‌شود در دست اول بازی کرد.
exercise-idea-charged-card = ورقِ شارژشده در اولین دستی که با خالش شروع شود باید صبر کند.
exercise-idea-forced-queen = ممکن است بی‌بی این دست را ببرد؟ سر این میز، همین تعیین می‌کند چه ورقی مجاز است.
exercise-idea-allowed-rank = اول ببینید با این قانون‌ها کدام ورق‌ها این‌جا مجازند. بعد فقط همان‌ها را با هم مقایسه کنید.
exercise-idea-suit = خال همان نشانه‌ای است که در گوشهٔ ورق، زیر عدد یا حرف آمده است.
exercise-idea-rank = از کوچک به بزرگ: اول عددها، بعد سرباز، بی‌بی، شاه و آس.
exercise-idea-points = یادتان بیاید کدام ورق‌ها امتیاز منفی دارند، و چقدر.
exercise-idea-free = کدام‌یک از این ورق‌ها برای گیرنده‌اش امتیاز منفی ندارد؟
exercise-idea-win = ورقِ برنده باید از خال زمینه باشد و از بقیهٔ ورق‌های آن خال بزرگ‌تر.
exercise-idea-lose = ورقی می‌بازد که یا از یکی از ورق‌های خال زمینه کوچک‌تر باشد یا از خال دیگری باشد.
exercise-idea-break = دل وقتی می‌شکند که اولین ورق دل در یک دست بازی شود.
exercise-idea-guard = محافظ پیکی است که نمی‌تواند دستی را که بی‌بی در آن است ببرد.
exercise-idea-worst-suit = کوچک‌ترین ورقِ هر خال را با بقیه مقایسه کنید. همهٔ ورق‌های بدترین خال حساب است.
exercise-idea-covered = فقط وقتی می‌توانید بعداً از ورقی ببرید که بزرگ‌ترش را از همان خال نگه دارید.
exercise-idea-loser = ورقِ بازنده ورقی است که کس دیگری در همان خال بزرگ‌ترش را دارد.
exercise-idea-own = سؤال را دوباره بخوانید و آنچه را نمی‌تواند درست باشد کنار بگذارید.
exercise-idea-pass = هر ورقی را می‌شود پاس داد. آن‌هایی را بدهید که کمتر از همه می‌خواهید.
exercise-idea-top-spades = با کدام ورق‌ها ممکن است دستی را ببرید که بی‌بی پیک در آن است؟
exercise-idea-low-spades = با پیک‌های کوچک می‌توانید از خال زمینه بازی کنید و بی‌بی را نگیرید.
exercise-idea-low-cards = با دو و سه و چهار می‌شود زیر داد؛ نگهشان دارید، مگر همهٔ آن خال را پاس بدهید.
exercise-idea-keep-queen = اگر پیکِ کوچک به اندازهٔ کافی دارید، امن‌ترین جای بی‌بی پیش خودتان است.
exercise-idea-void = دنبال خالی بگردید که آن‌قدر کم از آن دارید که بشود همه‌اش را پاس داد.
exercise-idea-winner = فقط ورق‌های خال زمینه می‌توانند ببرند، و بزرگ‌ترینشان می‌برد.{ $packs ->
    [1] {""}
   *[other] {" "}اول ورق‌های یکسان همدیگر را خنثی می‌کنند.
}
exercise-idea-score = ورق‌های امتیازدار را جدا کنید و بقیه را کنار بگذارید.
exercise-idea-moon = پیش از جمع زدن ببینید کسی به ماه شلیک کرده است یا نه.
exercise-idea-match = دو سؤال: کسی به { $target } رسیده است؟ اگر بله، چه کسی از همه کمتر دارد؟
exercise-idea-shown-out = کسی که از خال زمینه بازی نمی‌کند، دیگر از آن خال ندارد.
exercise-idea-out = همهٔ ورق‌های خال را در نظر بگیرید. بازی‌شده‌ها را خط بزنید، بعد ورق‌های خودتان را.
exercise-idea-few-points = برای هر ورقِ مجازتان حساب کنید دست را چه کسی می‌برد و بعد با چه ورقی می‌تواند شروع کند.
exercise-idea-stop = کافی است یک ورق امتیازدار به کس دیگری برسد. چه کسی می‌تواند یکی را بگیرد، و چطور؟
exercise-idea-shoot = باید هر دستِ امتیازدار را ببرید. اگر قرار است دستی را ببازید، وقتی ببازید که امتیازی در آن نیست.
exercise-hint-suit = به ورق‌های { $suit } نگاه کنید.
exercise-hint-card = ورق { $card } را انتخاب کنید.
exercise-hint-not-card = پاسخ { $card } نیست.
exercise-hint-pass = این‌ها را پاس بدهید: { $cards }.
exercise-hint-count = باید { $count } ورق انتخاب کنید، از میان ورق‌های { $suits }.
exercise-hint-mark = این‌ها را انتخاب کنید: { $cards }.
exercise-hint-led = دست با { $card } شروع شده است، پس فقط به ورق‌های { $suit } نگاه کنید.
exercise-hint-tricks = { $count ->
    [0] هیچ دستی با { $suit } شروع نشده است.
   *[other] به دست { $tricks } نگاه کنید، که زمینه { $suit } بود.
}
exercise-hint-not = پاسخ «{ $option }» نیست.
exercise-hint-option = پاسخ: { $option }.

## For whoever writes an exercise

exercise-bad-text = تمرین این‌جا یک متن یا شناسه‌ای از فهرست پیام‌ها می‌خواهد، نه { $given }.
exercise-bad-id = شناسهٔ { $given } در فهرست پیام‌ها نیست. منظورتان { $near } بود؟
exercise-bad-labels = برچسب‌ها باید یک دیکشنری از گزینه به متن باشند. { $given } با گزینه‌های { $options } جور نیست.
exercise-bad-argument = تمرین آرگومانی به نام { $given } ندارد. منظورتان { $near } بود؟
exercise-bad-name = { $given } این‌جا شناخته نیست. منظورتان { $near } بود؟ از میان { $known } انتخاب کنید.
exercise-bad-unsolvable = با این ورق‌ها هیچ پاسخی به این هدف نمی‌رسد.
exercise-bad-view = این تمرین یک موقعیت می‌خواهد، مثل آنچه hl.position می‌دهد، نه { $given }.
exercise-bad-no-play = در این موقعیت ورقی برای بازی کردن نیست.
exercise-bad-no-pass = در این موقعیت یا با این قانون‌ها پاسی در کار نیست.
exercise-bad-hand = برای پاس دادن، هر { $each } ورقِ بازیکن را از ورق‌های همین بازی بدهید. این‌ها { $count } ورق‌اند: { $cards }.
exercise-bad-trick = ورق‌های { $cards } یک دست کامل نیست. از هر { $holders } بازیکن یک ورق لازم است (در دست تقویت‌شده دو ورق) و این‌جا { $count } ورق هست.
exercise-bad-long-list = تمرین فهرستی با حداکثر { $most } مورد می‌پذیرد و { $given } بلندتر است.
exercise-bad-no-receiver = در دور { $deal } پاس به یک بازیکنِ معیّن نمی‌رسد.
exercise-bad-choice = پاسخ { $answer } باید یکی از گزینه‌های { $options } باشد و دست‌کم یک گزینه باید نادرست باشد.
exercise-bad-others = ورق‌های بازیکن‌های دیگر را از سمت چپتان بدهید. آن‌ها { $wanted } نفرند، نه { $count } نفر.
exercise-bad-held = تعداد ورق‌های { $name } در این لحظه باید { $wanted } باشد، نه { $count }.
exercise-bad-absent = با این قانون‌ها { $card } در بازی نیست.
exercise-bad-revoke = { $name } ورق { $card } را بازی کرده، ولی هنوز از خال زمینه دارد.
exercise-bad-shooter = برای جلوگیری از شلیک به ماه، shooter را بدهید: شمارهٔ صندلی حریفی که شلیک می‌کند.
exercise-bad-long-ending = این آخرِ بازی طولانی‌تر از آن است که دقیق حساب شود. از یک دست بعد شروعش کنید.
exercise-bad-tally = هنوز تمرینی که شناسه‌اش با { $given } شروع شود اجرا نشده است. اول سلول‌های بالا را اجرا کنید.
exercise-back = بازگشت به تمرین
