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
exercise-not-shown = ورق { $card } میان این ورق‌ها نیست.
exercise-not-a-number = یک عدد صحیح بنویسید، مثلاً ۷. { $given } عدد صحیح نیست.
exercise-already-solved = این تمرین را حل کرده‌اید.

## Why a card does or does not meet a goal

exercise-follows = خال زمینه { $suit } است و { $card } از همان خال است.
exercise-cannot-follow = میان این ورق‌ها { $suit } نیست، پس می‌شود { $card } را بازی کرد.
exercise-opens = ورق { $card } کوچک‌ترین گشنیز است، پس دست اول با آن شروع می‌شود.
exercise-leads = شروع کردن با { $card } هیچ مانعی ندارد.
exercise-leads-heart = { $broken ->
    [yes] دل شکسته است، پس می‌شود با { $card } شروع کرد.
   *[no] دل نشکسته است، ولی ورق دیگری نیست که مجبور باشید با آن شروع کنید؛ پس { $card } مجاز است.
}
exercise-of-suit = ورق { $card } همان { $name } است.
exercise-other-suit = ورق { $card } { $name } است، ولی شما دنبال { $suit } هستید.
exercise-outranked = { $high ->
    [yes] ورق { $other } هم هست، که از { $card } بزرگ‌تر است.
   *[no] ورق { $other } هم هست، که از { $card } کوچک‌تر است.
}
exercise-costs = ورق { $card } { $points ->
    [0] امتیاز منفی ندارد
   *[other] برابرِ { $points } امتیاز منفی است
}.
exercise-costs-less = { exercise-costs } این‌جا ورقی هست که امتیاز منفیِ بیشتری دارد.
exercise-off-suit = ورق { $card } هر قدر هم بزرگ باشد دست را نمی‌برد: خال زمینه { $suit } است و فقط همان خال حساب می‌شود.
exercise-cancelled = ورق { $card } دو بار در این دست آمده است و این دو همدیگر را خنثی می‌کنند.
exercise-stays-under = ورق { $card } از { $best } کوچک‌تر است، پس این دست را نمی‌برد.
exercise-may-be-uncovered = ورق { $card } فعلاً زیر { $best } است، ولی ممکن است { $best } دوم بیاید و اولی را خنثی کند.
exercise-unsure = ورق { $card } فعلاً از همه بزرگ‌تر می‌شود. شاید دست را ببرد، شاید هم کسی { $other } را بازی کند.
exercise-tops = ورق { $card } دست را می‌برد، چون از هر { $suit } دیگری در این دست بزرگ‌تر است.
exercise-breaks = { $breaks ->
    [yes] با { $card } دل می‌شکند. از دست بعد هر کسی می‌تواند با دل شروع کند.
   *[no] بازی کردن { $card } مجاز است، ولی دل را نمی‌شکند.
}
exercise-not-that = انتخابِ { $choice } همان چیزی نیست که سؤال خواسته است.
exercise-as-good = انتخاب شما به خوبیِ انتخاب خود مربی است، یعنی { $best }.
exercise-sound-pass = پاس خوبی است. انتخاب خود مربی { $best } است.
exercise-more-extra = { $count } ورق دیگر را هم اضافه انتخاب کرده‌اید.
exercise-missed = { $count ->
    [1] تا این‌جا درست است، ولی { $card } را جا انداخته‌اید.
   *[other] تا این‌جا درست است، ولی { $count } ورق را جا انداخته‌اید، از جمله { $card }.
}

## Tricks

exercise-takes = ورق { $card } بزرگ‌ترین { $suit } است، پس { $you ->
    [yes] دست را شما می‌برید.
   *[no] دست را { $name } می‌برد.
}
exercise-nobody-takes = همهٔ ورق‌های { $suit } خنثی شده‌اند، پس هیچ‌کس دست را نمی‌برد.
exercise-somebody-takes = همهٔ ورق‌های { $suit } خنثی نشده‌اند، پس یکی از آن‌ها دست را می‌برد.
exercise-beaten = ورق { $card } از خال زمینه است، ولی { $other } از آن بزرگ‌تر است.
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

## Passing

exercise-keeps-top-spade = با این پاس، { $cards } هنوز پیش شما می‌ماند.
exercise-passes-low-spade = با این پاس { $cards } را از دست می‌دهید. پیکِ کوچک‌تر از بی‌بی هیچ‌وقت بی‌بی را نمی‌گیرد، پس نگهش دارید.
exercise-no-void = بعد از این پاس از { $suit } هنوز { $cards } را دارید، و هیچ خال دیگرتان هم تمام نمی‌شود.
exercise-makes-void = با این پاس دیگر { $suit } ندارید.
exercise-keeps-higher = دارید { $low } را پاس می‌دهید و { $high } را که بزرگ‌تر است نگه می‌دارید.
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
exercise-cycle = ترتیب پاس‌ها دور به دور این است: { $ways }؛ و بعد از اول.
exercise-deal-passes = دور { $deal }: { $way }.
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

exercise-line = { $label } ({ $points })
exercise-before = جمع قبلی ({ $total })
exercise-sum = این‌ها را جمع بزنید: { $lines }. حاصل می‌شود { $total }.
exercise-nothing-counts = هیچ‌کدام از این ورق‌ها امتیاز منفی ندارد، پس امتیاز صفر است.
exercise-forgot-total = { $number } فقط امتیاز همین دور است. آن را به جمع قبلی اضافه کنید.
exercise-left-out = در { $number } یک چیز جا افتاده است: { $label }.
exercise-not-one-each = برای رسیدن به { $number } هر ورق امتیازدار را یکی شمرده‌اید، ولی { $card } بیشتر از این‌ها امتیاز دارد.
exercise-counted-all = برای رسیدن به { $number } همهٔ ورق‌ها را شمرده‌اید، ولی { $card } امتیازی ندارد.
exercise-off = { $number } { $high ->
    [yes] زیاد است
   *[no] کم است
}. { $count ->
    [0] ببینید اصلاً ورق امتیازداری این‌جا هست یا نه.
   *[other] آنچه این‌جا حساب می‌شود: { $lines }.
}
exercise-goes-on = هنوز هیچ‌کس؛ بازی ادامه دارد
exercise-match-over = یکی از بازیکن‌ها با { $top } امتیاز به مرز { $target } رسیده است، پس بازی تمام است.
exercise-match-short = بیشترین جمع { $top } است. کسی به { $target } نرسیده، پس بازی ادامه دارد.
exercise-match-tied = جمعِ { $top } به مرز { $target } رسیده است، ولی کمترین جمع‌ها مساوی‌اند و با این قانون‌ها بازی ادامه پیدا می‌کند.
exercise-lowest-wins = کمترین جمع، یعنی { $total }، { $shared ->
    [yes] مساوی شده است، پس بُرد مشترک است.
   *[no] برنده است.
}
exercise-not-lowest = { $teams ->
    [individual] جمع این دو یار { $total } می‌شود و جمع دو یارِ دیگر کمتر است.
   *[other] کمترین جمع برنده است، و جمعی کمتر از { $total } هم هست.
}

## Counting

exercise-showed-out = در دست { $trick } زمینه { $suit } بود و { $name } ورق { $card } را رد داد، پس از این خال ندارد.
exercise-must-be-void = هیچ‌کدام از ورق‌های باقی‌ماندهٔ { $suit } نمی‌تواند پیش { $name } باشد.
exercise-followed = { $name } در دست { $trick } ورق { $card } را بازی کرد و شاید باز هم { $suit } داشته باشد.
exercise-not-shown-out = هیچ نشانه‌ای نیست که { $name } دیگر { $suit } نداشته باشد.
exercise-is-out = ورق { $card } نه بازی شده و نه پیش شماست.
exercise-is-yours = ورق { $card } پیش خود شماست.
exercise-was-played = ورق { $card } در دست { $trick } بازی شد.
exercise-is-seen = ورق { $card } را دیده‌اید، پس پیش کسی پنهان نیست.

## Endings

exercise-took = { $points ->
    [0] هیچ امتیازی نگرفتید.
   *[other] شما { $cards } را گرفتید: { $points } امتیاز منفی.
}
exercise-moon-stopped = { $cards } به شلیک‌کننده نرسید، پس شلیک به ماه انجام نشد.
exercise-moon-made = { $you ->
    [yes] همهٔ امتیازها را گرفتید و به ماه شلیک کردید.
   *[no] { $name } همهٔ امتیازها را گرفت و به ماه شلیک کرد.
}
exercise-slip = کار با بازی کردن { $card } خراب شد. تا پیش از آن می‌شد به هدف رسید.
exercise-too-late = دیگر نمی‌شود به هدف رسید. ادامه بدهید تا علتش را ببینید، بعد از نو امتحان کنید.

## Hints: the idea, the suit, the card

exercise-idea-legal = اول ببینید خال زمینه‌ای هست یا نه، و اگر هست از آن دارید یا نه.
exercise-idea-suit = خال همان نشانه‌ای است که در گوشهٔ ورق، زیر عدد یا حرف آمده است.
exercise-idea-rank = از کوچک به بزرگ: اول عددها، بعد سرباز، بی‌بی، شاه و آس.
exercise-idea-points = یادتان بیاید کدام ورق‌ها امتیاز منفی دارند، و چقدر.
exercise-idea-win = ورقِ برنده باید از خال زمینه باشد و از بقیهٔ ورق‌های آن خال بزرگ‌تر.
exercise-idea-lose = ورقی می‌بازد که یا از یکی از ورق‌های خال زمینه کوچک‌تر باشد یا از خال دیگری باشد.
exercise-idea-break = دل وقتی می‌شکند که اولین ورق دل در یک دست بازی شود.
exercise-idea-own = سؤال را دوباره بخوانید و آنچه را نمی‌تواند درست باشد کنار بگذارید.
exercise-idea-pass = هر ورقی را می‌شود پاس داد. آن‌هایی را بدهید که کمتر از همه می‌خواهید.
exercise-idea-top-spades = با کدام ورق‌ها ممکن است دستی را ببرید که بی‌بی پیک در آن است؟
exercise-idea-low-spades = با پیک‌های کوچک می‌توانید از خال زمینه بازی کنید و بی‌بی را نگیرید.
exercise-idea-void = دنبال خالی بگردید که آن‌قدر کم از آن دارید که بشود همه‌اش را پاس داد.
exercise-idea-winner = فقط ورق‌های خال زمینه می‌توانند ببرند، و بزرگ‌ترینشان می‌برد.{ $packs ->
    [1] {""}
   *[other] {" "}اول ورق‌های یکسان همدیگر را خنثی می‌کنند.
}
exercise-idea-score = ورق‌های امتیازدار را جدا کنید و بقیه را کنار بگذارید.
exercise-idea-match = دو سؤال: کسی به { $target } رسیده است؟ اگر بله، چه کسی از همه کمتر دارد؟
exercise-idea-shown-out = کسی که از خال زمینه بازی نمی‌کند، دیگر از آن خال ندارد.
exercise-idea-out = همهٔ ورق‌های خال را در نظر بگیرید. بازی‌شده‌ها را خط بزنید، بعد ورق‌های خودتان را.
exercise-idea-few-points = کدام ورقتان ممکن است دستی امتیازدار را ببرد؟ وقتِ بی‌خطری برای بازی کردنش پیدا کنید.
exercise-idea-stop = کافی است یک ورق امتیازدار به کس دیگری برسد. ورقی را که می‌تواند آن را بگیرد نگه دارید.
exercise-idea-shoot = باید هر دستِ امتیازدار را ببرید. اگر قرار است دستی را ببازید، وقتی ببازید که امتیازی در آن نیست.
exercise-hint-suit = به ورق‌های { $suit } نگاه کنید.
exercise-hint-card = ورق { $card } را انتخاب کنید.
exercise-hint-pass = این‌ها را پاس بدهید: { $cards }.
exercise-hint-count = باید { $count } ورق انتخاب کنید، از میان ورق‌های { $suits }.
exercise-hint-mark = این‌ها را انتخاب کنید: { $cards }.
exercise-hint-led = دست با { $card } شروع شده است، پس فقط به ورق‌های { $suit } نگاه کنید.
exercise-hint-tricks = { $count ->
    [0] هیچ دستی با { $suit } شروع نشده است.
   *[other] به دست { $tricks } نگاه کنید، که زمینه { $suit } بود.
}
exercise-hint-counting = { $count ->
    [0] هیچ‌کدام از ورق‌هایی که این بازیکن گرفته امتیاز ندارد.
   *[other] فقط این‌ها امتیاز دارند: { $cards }.
}
exercise-hint-not = پاسخ «{ $option }» نیست.
exercise-hint-option = پاسخ: { $option }.

## For whoever writes an exercise

exercise-bad-text = تمرین این‌جا یک متن یا شناسه‌ای از فهرست پیام‌ها می‌خواهد، نه { $given }.
exercise-bad-id = شناسهٔ { $given } در فهرست پیام‌ها نیست. منظورتان { $near } بود؟
exercise-bad-argument = تمرین آرگومانی به نام { $given } ندارد. منظورتان { $near } بود؟
exercise-bad-name = { $given } این‌جا شناخته نیست. منظورتان { $near } بود؟ از میان { $known } انتخاب کنید.
exercise-bad-unsolvable = با این ورق‌ها هیچ پاسخی به این هدف نمی‌رسد.
exercise-bad-view = این تمرین یک موقعیت می‌خواهد، مثل آنچه hl.position می‌دهد، نه { $given }.
exercise-bad-no-play = در این موقعیت ورقی برای بازی کردن نیست.
exercise-bad-no-pass = در این موقعیت یا با این قانون‌ها پاسی در کار نیست.
exercise-bad-hand = برای پاس دادن، هر { $each } ورقِ بازیکن را از ورق‌های همین بازی بدهید. این‌ها { $count } ورق‌اند: { $cards }.
exercise-bad-trick = ورق‌های { $cards } یک دست کامل نیست. از هر { $holders } بازیکن یک ورق لازم است (در دست تقویت‌شده دو ورق) و این‌جا { $count } ورق هست.
exercise-bad-deal = دورها از ۱ شمرده می‌شوند، پس { $given } شمارهٔ دور نیست.
exercise-bad-no-receiver = در دور { $deal } پاس به یک بازیکنِ معیّن نمی‌رسد.
exercise-bad-choice = پاسخ { $answer } باید یکی از گزینه‌های { $options } باشد و دست‌کم یک گزینه باید نادرست باشد.
exercise-bad-others = ورق‌های بازیکن‌های دیگر را از سمت چپتان بدهید. آن‌ها { $wanted } نفرند، نه { $count } نفر.
exercise-bad-held = تعداد ورق‌های { $name } در این لحظه باید { $wanted } باشد، نه { $count }.
exercise-bad-absent = با این قانون‌ها { $card } در بازی نیست.
exercise-bad-revoke = { $name } ورق { $card } را بازی کرده، ولی هنوز از خال زمینه دارد.
exercise-bad-shooter = برای جلوگیری از شلیک به ماه، shooter را بدهید: شمارهٔ صندلی حریفی که شلیک می‌کند.
exercise-bad-long-ending = این آخرِ بازی طولانی‌تر از آن است که دقیق حساب شود. از یک دست بعد شروعش کنید.
exercise-bad-tally = هنوز تمرینی که شناسه‌اش با { $given } شروع شود اجرا نشده است. اول سلول‌های بالا را اجرا کنید.
