## Where

records-at = { $place }: { $cause }
records-deal = دور { $deal }
records-trick = دور { $deal }، دست { $trick }
records-named-seat = صندلی { $seat } ({ $name })
records-the-dummy = بازیکن فرضی

## The file

records-not-a-path = { $given } نام یک فایل نیست.
records-no-file = فایلی به نام { $path } پیدا نشد.
records-folder = { $path } پوشه است. فایلِ شرح بازی را که داخل آن است بدهید.
records-unreadable = فایل { $path } خوانده نمی‌شود: { $cause }.
records-not-text = شرح بازی باید متن باشد، ولی این از نوع { $given } است. برای خواندن فایل از {"\u2066"}hl.load{"\u2069"} استفاده کنید.
records-not-a-match = فقط شرح یک بازی را می‌شود نوشت، ولی این از نوع { $given } است.
records-too-large = این شرح بازی بیش از اندازه بزرگ است: حداکثر ۱ مگابایت.
records-encoding = خط { $line } شرح بازی به‌صورت متن خوانده نمی‌شود. فایل را به‌صورت متن ساده و با کدگذاری {"\u2066"}UTF-8{"\u2069"} ذخیره کنید.
records-empty = شرح بازی خالی است.

## TOML

records-not-toml = خط { $line } شرح بازی با قالب TOML نمی‌خواند: { $text }. { $cause }
records-toml-curly = در آن گیومه یا علامت نقل‌قول خمیده هست، که واژه‌پردازها می‌گذارند. به‌جایش علامت ساده (") بگذارید.
records-toml-value = مقداری جا افتاده یا خوانده نمی‌شود. متن میان دو علامت نقل‌قول ساده (") می‌آید، و true و false با حروف کوچک نوشته می‌شوند.
records-toml-list = در این خط یا خط قبل، ویرگول یا کروشهٔ پایانیِ یک فهرست جا افتاده است.
records-toml-string = علامت نقل‌قول پایانی (") جا افتاده است.
records-toml-twice = این دو بار آمده است. هر دور با یک خط {"\u2066"}[[deal]]{"\u2069"} جداگانه شروع می‌شود.
records-toml-statement = هر خط یا به شکل {"\u2066"}key = value{"\u2069"} است یا عنوانی مثل {"\u2066"}[[deal]]{"\u2069"}. یادداشت را با # شروع کنید.
records-toml-more = بعد از مقدار، چیز دیگری آمده است. چند مقدار را در یک فهرست، میان دو کروشه، بنویسید.
records-toml-backslash = میان دو علامت نقل‌قول، بک‌اسلش را باید دو بار نوشت.
records-toml-number = این عدد بیش از اندازه طولانی است.
records-toml-other = پیام خوانندهٔ TOML این است: { $complaint }.
records-too-deep = در خط { $line }، فهرست‌ها یا کلیدها بیش از اندازه تودرتو شده‌اند.

## Keys

records-later-format = این شرح بازی در قالب تازه‌تر { $given } نوشته شده و این نسخهٔ برنامه قالب { $known } را می‌خواند. برای خواندنش برنامه را به‌روز کنید.
records-bad-format = شمارهٔ قالب (format) باید از ۱ تا { $known } باشد، نه { $given }.
records-unknown-key = کلیدی به نام { $given } نداریم. منظورتان { $near } بود؟
records-misplaced-key = جای کلید { $given } { $home ->
    [options] زیر {"\u2066"}[options]{"\u2069"}
    [deal] زیر یک خط {"\u2066"}[[deal]]{"\u2069"}
    [branch] زیر یک خط {"\u2066"}[[deal.branch]]{"\u2069"}
    [earlier] داخل earlier
   *[top] بالای فایل، پیش از {"\u2066"}[options]{"\u2069"} و {"\u2066"}[[deal]]{"\u2069"}
} است. نزدیک‌ترین کلیدی که این‌جا می‌آید { $near } است.
records-key-twice = کلید { $key } دو بار آمده است.
records-not-a-table = { $part ->
    [options] گزینه‌ها زیر {"\u2066"}[options]{"\u2069"}
    [notes] یادداشت‌ها زیر {"\u2066"}[deal.notes]{"\u2069"}
    [branch] اطلاعات هر شاخه زیر {"\u2066"}[[deal.branch]]{"\u2069"}
    [earlier] این اطلاعات میان دو آکولاد
   *[deal] اطلاعات هر دور زیر {"\u2066"}[[deal]]{"\u2069"}
} و به شکل {"\u2066"}key = value{"\u2069"} می‌آیند، نه به شکل { $given }.
records-not-by-seat = کلید { $key } فهرستی میان دو کروشه می‌خواهد، با یک مقدار برای هر یک از { $players } صندلی، نه { $given }.
records-seat-count = کلید { $key } برای هر یک از { $players } صندلی یک مقدار می‌خواهد، ولی { $count } مقدار دارد.

## The cards as dealt

records-no-hands = کلید hands جا افتاده است. این کلید ورق‌های هر صندلی را، همان‌طور که پخش شده، فهرست می‌کند. دورِ تمام‌شده می‌تواند به‌جایش leader و plays داشته باشد.
records-no-dummy = کلید dummy جا افتاده است. این قانون‌ها بازیکن فرضی دارند، پس ورق‌های او را هم بنویسید.
records-hand-size = به { $who } { $count } ورق رسیده است، ولی با این قانون‌ها به هر کس { $size } ورق می‌رسد.
records-dealt-too-often = { $most ->
    [0] ورق { $card } ({ $code }) به { $holders } رسیده است، ولی با این قانون‌ها کنار گذاشته می‌شود.
   *[other] ورق { $card } ({ $code }) { $times } بار، به { $holders }، رسیده است، ولی از آن فقط { $most } برگ در بازی هست.
}
records-kitty = ورق‌های وسط { $given } نوشته شده، ولی { $any ->
    [yes] آنچه بعد از پخش می‌ماند { $cards } است.
   *[no] بعد از پخش ورقی نمی‌ماند.
}
records-no-such-pass = پاسی به نام { $given } نداریم. منظورتان { $near } بود؟ پاس‌های این قانون‌ها: { $known }.
records-pass-not-in-cycle = این قانون‌ها پاس { $given } ندارند، فقط { $known }. برای اضافه کردنش، passing را زیر {"\u2066"}[options]{"\u2069"} تغییر دهید.

## Keys that nothing would read

records-unused-dummy = کلید dummy آمده، ولی این قانون‌ها بازیکن فرضی ندارند.
records-unused-call = کلید call آمده، ولی پاس این دور را پخش‌کننده اعلام نمی‌کند.
records-unused-passes = کلید passes آمده، ولی این دور پاس ندارد. اگر داشته، جهتش را بنویسید، مثل {"\u2066"}pass = "left"{"\u2069"}.
records-unused-received = کلید received آمده، ولی پاس این دور درهم نیست.
records-unused-bids = کلید bids آمده، ولی این قانون‌ها مزایده ندارند.
records-unused-charges = کلید charges آمده، ولی این قانون‌ها شارژ کردن ندارند.
records-unused-discards = کلید discards آمده، ولی این قانون‌ها تعویض با ورق‌های وسط ندارند.
records-unused-moon = کلید moon آمده، ولی با این قانون‌ها شلیک‌کننده حق انتخاب ندارد.
records-no-exchange = کلید discards آمده، ولی کسی پیش از تمام شدن ورق‌هایش ورق‌های وسط را نگرفت.
records-no-moon = کلید moon آمده، ولی کسی به ماه شلیک نکرد.
records-extra-plays = در plays بعد از دست آخر { $count } ورق اضافه آمده است: { $given }.
records-after-the-end = دور { $deal } بعد از پایان آمده است: بازی با دور { $last } تمام شده بود.

## Actions

records-illegal-play = { $who } نمی‌تواند { $card } ({ $code }) را{ $dummy ->
    [yes] {" "}از ورق‌های بازیکن فرضی
   *[no] {""}
} بازی کند. { $cause }
records-illegal-choice = در { $key } برای { $who } نوشته شده { $given }. { $cause }
records-with-rule = { $cause } (قانون: { $rule })
records-no-received = کلید received جا افتاده است. بعد از پاسِ درهم، این کلید ورق‌هایی را که به هر صندلی رسیده فهرست می‌کند.
records-received-size = در received به { $who } { $count } ورق رسیده است، ولی به هر صندلی { $size } ورق می‌رسد.
records-received-stray = ورق { $card } ({ $code }) نمی‌تواند به { $who } رسیده باشد: یا میان ورق‌های درهم نبوده، یا قبلاً به کسی رسیده است.
records-too-early = کلید { $key } آمده، ولی { $due }
records-out-of-turn = در { $key } برای کسی که نوبتش بعد از یک «؟» است انتخابی آمده: { $due }
records-unfinished = دور { $next } آمده، ولی این دور تمام نشده است: { $due }
records-due-call = { $who } هنوز پاس را اعلام نکرده است (call).
records-due-pass = { $who } هنوز پاس نداده است (passes). اگر پاس‌ها یادداشت نشده، ورق‌های بعد از پاس را همراه با {"\u2066"}passes = "unknown"{"\u2069"} بنویسید.
records-due-bid = { $who } هنوز پیشنهاد نداده است (bids).
records-due-charge = { $who } هنوز نگفته چه ورقی را شارژ می‌کند (charges).
records-due-play = { $who } هنوز ورقش را بازی نکرده است (plays).
records-due-discard = { $who } هنوز به‌جای ورق‌های وسط ورقی کنار نگذاشته است (discards).
records-due-moon = { $who } هنوز برای شلیک به ماه، افزودن (add) یا کم کردن (subtract) را انتخاب نکرده است (moon).

## A deal with only its plays

records-no-leader = کلید leader جا افتاده است. وقتی hands نیامده، این کلید می‌گوید کدام صندلی ورق اول را بازی کرد، مثل {"\u2066"}leader = 2{"\u2069"}.
records-no-bids = کلید bids جا افتاده یا پیشنهاد یک صندلی را ندارد. ترتیب بازی به این بستگی دارد که چه کسی بازیکن فرضی را برده، پس از plays به‌تنهایی ورق‌ها معلوم نمی‌شود.
records-no-call = کلید call جا افتاده است. این کلید می‌گوید ورق‌های پاس‌داده کجا رفت.
records-no-kitty = کلید kitty جا افتاده است. ورق‌های وسط عوض شده، پس از plays معلوم نمی‌شود چه بوده است.
records-kitty-not-had = ورق‌های وسط { $given } نوشته شده، ولی باید { $size } برگ از ورق‌هایی باشد که برنده‌اش بازی کرده یا کنار گذاشته است: { $cards }.
records-too-few-plays = کلید hands جا افتاده و plays از { $size } ورقِ دور فقط { $count } ورق را دارد، پس ورق‌ها معلوم نمی‌شود.{ $few ->
    [yes] {" "}جای { $missing } خالی است.
   *[no] {""}
} بقیهٔ plays یا hands را بنویسید. برای آنچه فقط یک بازیکن دیده، seat را بالای فایل بگذارید و hand را بنویسید.
records-played-too-often = { $most ->
    [0] ورق { $card } ({ $code }) در plays ورق شمارهٔ { $places } است، ولی با این قانون‌ها کنار گذاشته می‌شود.
   *[other] ورق { $card } ({ $code }) در plays بیش از حد آمده است: ورق‌های شمارهٔ { $places }.
}{ $few ->
    [yes] {" "}هیچ‌کس { $missing } را بازی نکرده است.
   *[no] {""}
}
records-wrong-leader = در leader نوشته شده { $who }، ولی { $rule }، یعنی { $leader }.{ $tie ->
    [yes] {" "}اگر دو نفر آن را داشته باشند، نفر نزدیک‌تر بعد از پخش‌کننده شروع می‌کند، پس dealer را هم وارسی کنید.
   *[no] {""}
}
records-some-passes = پاس همهٔ صندلی‌ها نیامده است. یا همه را بنویسید، یا passes و received را حذف کنید. برای پاس یک بازیکن، seat را بالای فایل بگذارید و passed و received را بنویسید.
records-never-played = ورق { $card } ({ $code }) به { $who } رسیده، ولی طبق plays پیش او نبوده است.

## From one seat

records-needs-seat = کلید { $key } مال شرح بازی از دید یک صندلی است. بالای فایل بگویید کدام صندلی، مثل {"\u2066"}seat = 0{"\u2069"}.
records-not-with-seat = کلید { $key } آمده، ولی شرحی که seat دارد فقط دیده‌های همان صندلی را نگه می‌دارد{ $key ->
    [hands] : ورق‌های خودش را در hand بنویسید.
    [passes] : پاس خودش را در passed و received بنویسید.
   *[seed] .
}
records-no-hand = کلید hand جا افتاده است. این کلید ورق‌های خود صندلی را فهرست می‌کند، که فقط در دورِ کامل از plays معلوم می‌شود.
records-pass-and-received = تعداد ورق‌های passed و received باید برابر باشد.
records-never-asked = در { $key } نوشته شده { $given }، ولی در این دور جایی برای آن نیست.
records-comes-first = کلید { $key } آمده، ولی آنچه پیش از آن می‌آید جا افتاده است: { $wanted } ({ $missing }).{ $missing ->
    [passed] {" "}اگر پاس یادداشت نشده، ورق‌های بعد از پاس را همراه با {"\u2066"}passed = "unknown"{"\u2069"} بنویسید.
   *[other] {""}
}
records-earlier-first = فقط دور اول شرح بازی می‌تواند earlier داشته باشد.
records-branch = شاخهٔ { $number }
records-bad-parent = کلید of باید شمارهٔ یکی از شاخه‌های قبلی همین دور باشد، نه { $given }.
records-no-after = کلید after جا افتاده است. این کلید آخرین حرکت مشترک شاخه را نام می‌برد، مثل QS یا hand یا start.
records-no-such-move = این‌جا حرکتی به نام { $given } نیست. یکی از ورق‌های بازی‌شده را بنویسید، یا گامی مثل start یا hand یا pass یا {"\u2066"}bid 2{"\u2069"}.
records-not-a-move = { $given } حرکت نیست. ورق‌های بازی‌شده را مثل {"\u2066"}"2C 5C"{"\u2069"} بنویسید و بقیه را مثل {"\u2066"}"pass: QS KS AS"{"\u2069"} یا {"\u2066"}"bid 2: 5"{"\u2069"}.

## Links

records-too-long-for-a-link = این تحلیل برای پیوند بیش از اندازه بلند است: { $count } نویسه می‌خواهد و پیوند حداکثر { $most } نویسه جا دارد. یادداشت‌ها را کوتاه کنید یا آن را به‌صورت فایل بفرستید.
records-link-too-long = این پیوند بیش از اندازه بلند است: تحلیلش { $count } نویسه دارد و حداکثر { $most } نویسه مجاز است.
records-link-too-large = محتوای این پیوند از هر تحلیلِ یک‌دوری بزرگ‌تر است.
records-link-broken = این پیوند خراب یا ناقص است. آن را دوباره بگیرید و کامل کپی کنید.
