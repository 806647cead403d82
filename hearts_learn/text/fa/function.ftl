## An exercise in which the learner writes a function. Code goes between backticks.

function-your-turn = نوبت شماست که کد بنویسید
function-run-it = تابع را در بالا بنویسید و این سلول را اجرا کنید تا آزموده شود.
function-not-a-function = خودِ تابع را بدهید، با نامش و بدون پرانتز، نه { $given } را.
function-unwritten = هنوز چیزی برای آزمودن نیست: تابع شما چیزی برنمی‌گرداند. آن را با یک `return` بنویسید و این سلول را دوباره اجرا کنید. این نمونه‌ای است از کاری که باید بکند.
function-right = در هر { $count } حالت جوابِ درست می‌دهد.
function-wrong = در { $passed } حالت از { $count } حالت درست است. این یکی از حالت‌هایی است که در آن اشتباه می‌کند.
function-raised = در { $passed } حالت از { $count } حالت درست است. در این یکی با خطا متوقف می‌شود.
function-nonsense = در { $passed } حالت از { $count } حالت درست است. در این یکی چیزی از جنسِ دیگر برمی‌گرداند: جواب باید { $returns ->
    [card] یک ورق یا `None`
    [cards] فهرستی از ورق‌ها
    [chance] عددی از ۰ تا ۱
    [counts] تاپل یا فهرستی از عددهای صحیح
   *[truth] `True` یا `False`
} باشد.
function-call = فراخوانی
function-printed = چاپ کرد
function-error = خطا
function-returned = برگرداند
function-expected = جوابِ درست
function-solution = این هم یک راه‌حل.
function-compare = راه‌حلتان را با راه‌حلِ ما مقایسه کنید

## Each goal's plain question, and its first two hints

function-ask-shape = تعداد ورق‌های هر چهار خال را، از بلند به کوتاه، برگردانید.
function-idea-shape = روی چهار خال حلقه بزنید، نه روی ورق‌ها، تا خالی که هیچ ورقی از آن نیست هم شمرده شود.
function-names-shape = `hand.of_suit("C")` گشنیزها را می‌دهد. خال‌های دیگر `"D"` و `"H"` و `"S"` هستند، و `sorted` آرگومانِ `reverse=True` را می‌پذیرد.
function-ask-all-follow = احتمالِ این را برگردانید که هر سه حریف از این خال ورقی داشته باشند.
function-idea-all-follow = از زمانِ پخش دو چیز عوض شده است: از این خال ورق‌های کمتری در بازی است، و هر کس فقط به اندازهٔ شما ورق دارد.
function-names-all-follow = `hl.knowledge(view).out.of_suit(suit)` ورق‌های ندیدهٔ این خال است. آن‌ها را با `rng.multivariate_hypergeometric` دست‌کم ده‌هزار بار میان سه نفر پخش کنید که هر کدام `len(view.hand)` ورق دارند.
function-ask-smoke-out = پیکی را برگردانید که با آن بی‌بی را بیرون می‌کشید، یا `None` را.
function-idea-smoke-out = برای هر دلیلِ مخالف `None` برگردانید: شروعِ دست با شما نیست، پیکِ مجازی ندارید، پیکِ بزرگ دارید، یا بی‌بی رفته است.
function-names-smoke-out = وقتی شما شروع می‌کنید `view.trick` خالی است. `view.legal.of_suit("S")` پیک‌های مجازِ شماست، و هر عضوِ `view.tricks` ورق‌هایش را در `cards` دارد.
function-ask-win-high = ورقی را برگردانید که با آن دستِ ناگزیر را می‌برید، یا `None` را.
function-idea-win-high = وقتی ناچارید ببرید که نفر آخر باشید، خال زمینه را داشته باشید، و حتی کوچک‌ترین ورقِ مجازتان هم دست را ببرد.
function-names-win-high = به `len(view.trick)` و `view.trick.suit` و `view.trick.winning.card` نگاه کنید. `view.legal.without("QS")` بی‌بی را کنار می‌گذارد.
function-ask-throw = اگر خال زمینه را ندارید گران‌ترین ورقِ مجاز را برگردانید، وگرنه `None` را.
function-idea-throw = در کدتان از هیچ ورقی نام نبرید. قیمتِ هر ورق را از قانون‌ها بپرسید.
function-names-throw = `view.rules.points.get(card, 0)` امتیازِ یک ورق است. آرگومانِ `key` در `max` می‌تواند یک جفت برگرداند، که عضوِ دومش تساوی را می‌شکند.
function-ask-moon = بگویید این ورق‌ها با این قانون‌ها شلیک به ماه هستند یا نه.
function-idea-moon = نه تعداد ورق‌ها به کار می‌آید و نه یک جمعِ ثابت. از قانون‌ها بپرسید کدام ورق‌ها امتیاز دارند.
function-names-moon = `rules.points` برای هر ورق امتیازدار یک کلید دارد، و `card in cards` می‌گوید ورقی میان این‌ها هست یا نه.
function-ask-could-be = بگویید سه بازیکنِ دیگر ممکن است این ورق‌ها را داشته باشند یا نه.
function-idea-could-be = سه چیز را بیازمایید: تعداد ورق‌های هر نفر، خال‌هایی که می‌دانیم ندارد، و این‌که روی هم دقیقاً ورق‌های ندیده را داشته باشند.
function-names-could-be = `hl.knowledge(view)` هم `out` را دارد و هم `voids` را برای هر صندلی. از آن سه نفر، `len(view.trick)` نفرِ آخر در این دست بازی کرده‌اند.
function-ask-worth-trying = ورق‌های مجاز را برگردانید، و از ورق‌های هم‌ارز فقط کوچک‌ترین را.
function-idea-worth-trying = ورقی را کنار بگذارید که ورقِ مجازِ کوچک‌تری از همان خال و با همان امتیاز داشته باشد و چیزِ مهمی میانشان نباشد.
function-names-worth-trying = ورق‌های مهم `hl.knowledge(view).out + view.trick.cards` هستند، و `view.rules.points.get(card, 0)` امتیازِ یک ورق است.

## Why the answer is what it is

function-because-shape = این‌جا { $C } گشنیز، { $D } خشت، { $H } دل و { $S } پیک هست.
function-because-all-follow = هر یک از سه نفرِ دیگر { $size } ورق دارد، و { $out } { $suit } هنوز در بازی است.
function-because-leading = شروعِ دست با شماست.
function-because-not-leading = شروع با شما نیست: این دست آغاز شده است.
function-because-opening = این اولین ورقِ دور است، پس هیچ پیکی مجاز نیست.
function-because-no-spades = پیک ندارید.
function-because-high-spade = { $card } پیش شماست، پس خودتان به پیک‌های کوچک نیاز دارید.
function-because-queen-gone = بی‌بی پیش‌تر، در دست { $trick }، رفته است.
function-because-smoke = بی‌بی هنوز در بازی است و همهٔ پیک‌های شما از او کوچک‌ترند. بزرگ‌ترینشان { $card } است.
function-because-cannot-follow = خال زمینه را ندارید، پس نمی‌توانید این دست را ببرید.
function-because-can-duck = ناچار نیستید ببرید: { $card } می‌بازد.
function-because-not-last = نفر آخر نیستید: { $waiting } نفر بعد از شما بازی می‌کند.
function-because-only-queen = ناچارید ببرید، و بی‌بی تنها ورقِ مجازِ شماست.
function-because-spare-queen = ناچارید ببرید، ولی لازم نیست بی‌بی را بگیرید. بزرگ‌ترین پیکِ دیگرتان { $card } است.
function-because-win = نفر آخرید و هر ورقِ مجازتان می‌برد. بزرگ‌ترینشان { $card } است.
function-because-can-follow = خال زمینه را دارید، پس چیزی رد نمی‌دهید.
function-because-throw = { $card } با این قانون‌ها { $points } امتیاز دارد. هیچ ورقِ مجازِ دیگری گران‌تر نیست، و میانِ هم‌قیمت‌ها هم بزرگ‌تری ندارد.
function-because-throw-high = هیچ‌کدام از ورق‌های مجازتان امتیاز ندارد، و { $card } بزرگ‌ترینِ آن‌هاست.
function-because-moon = هر ورقی که با این قانون‌ها امتیاز دارد این‌جا هست.
function-because-missing = { $card } با این قانون‌ها امتیاز دارد و این‌جا نیست.
function-because-fits = وقتی این موقعیت بازی شد، دیگران درست همین ورق‌ها را داشتند.
function-because-hand-size = { $name } باید { $size } ورق داشته باشد.
function-because-played = { $card } در دست اول بازی شده است.
function-because-yours = { $card } پیش خودِ شماست.
function-because-twice = { $card } پیش دو نفر است.
function-because-void = { $name } نشان داده که { $suit } ندارد، پس { $card } نمی‌تواند پیش او باشد.
function-because-touching = { $low } و { $high } پشت‌سرِهم‌اند و امتیازشان یکی است، پس ورقِ کوچک‌تر جای هر دو را می‌گیرد.
function-because-gone-between = هر چه میان { $low } و { $high } بوده در دست‌های قبل رفته است، پس ورقِ کوچک‌تر جای هر دو را می‌گیرد.
function-because-table-between = ورقی از همین دست میان { $low } و { $high } است، پس هر دو می‌مانند.
function-because-dearer = چیزی میان { $low } و { $high } نیست، ولی بی‌بی امتیاز دارد و آن یکی نه، پس هر دو می‌مانند.
function-because-all-differ = هیچ دو ورقِ مجازتان هم‌ارز نیستند، پس همه می‌مانند.
