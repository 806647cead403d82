## A typed position that cannot arise

assumed-opening-left = این وضعیت پیش نمی‌آید: دست اول با { $card } شروع می‌شود، پس این ورق نمی‌تواند در دست { $trick } { $place ->
    [hand] هنوز میان ورق‌های شما باشد
    [dummy] هنوز میان ورق‌های بازیکن فرضی باشد
   *[trick] بازی شود
}.
assumed-opening-not-gone = این وضعیت پیش نمی‌آید: دست اول با { $card } شروع می‌شود، ولی این ورق میان ورق‌های قبلاً بازی‌شده نیست.
assumed-first-trick = این وضعیت پیش نمی‌آید: { $cards } به هر ترتیبی هم که بازی شده باشند، دست اولی نمی‌سازند که به این ورق‌ها و این نوبت برسد.

## What the coach had to assume

assumed-title = آنچه مربی ناچار فرض کرد
assumed-holds = مربی { $tried } حالت دیگر را هم آزمود و { $best } هر بار انتخاب درستی بود. هر بار فقط یک چیز را عوض کرد، پس با دانستن همهٔ ماجرای دور شاید جواب دیگری بدهد.
assumed-moon-in-doubt = این فرض‌ها ممکن است جواب را عوض کند: شاید شلیک به ماه در کار باشد و مربی نمی‌داند. { $best } در هر { $tried } حالت دیگری که آزمود انتخاب درستی بود، ولی نقشهٔ بازی فرق می‌کرد.
assumed-then-moon = اگر { $case }، شلیک به ماه در کار است و { $chance } موفق می‌شود.
assumed-shaky = این فرض‌ها ممکن است جواب را عوض کند. مربی { $tried } حالت دیگر را آزمود و در { $upsets } حالت، { $best } خطاست و تا { $loss } ضرر دارد.
assumed-then = اگر { $case }، { $better } { $several ->
    [yes] تا { $loss }
   *[no] { $loss }
} بهتر از { $best } است.

assumed-points = مربی نمی‌داند امتیازهای قبلی را چه کسی گرفته، پس آن‌ها را پای کسی نمی‌نویسد{ $moon ->
    [yes] {" "}و اگر امتیازی رفته باشد، شلیک به ماه را ممکن نمی‌داند.
   *[no] .
}
assumed-if-points = همهٔ آن‌ها به { $subjects } رسیده باشد
assumed-queen = از ورق‌های قبلاً بازی‌شده { $count } برگ معلوم نیست، پس مربی حدس می‌زند.
assumed-if-queen = { $subjects } قبلاً رفته باشد
assumed-voids = فرض این است که در دست‌های قبلی هیچ‌کس رد نداده است.
assumed-if-voids = { $subjects } { $suit } نداشته باشد
assumed-pass = مربی نمی‌داند چه پاس داده‌اید، پس طوری بازی می‌کند که انگار پاسی نداده‌اید.
assumed-if-pass = { $cards } را به { $subjects } پاس داده باشید
assumed-direction = پاس این دور را چنین فرض کرده است: { $way }.
assumed-if-direction = پاس { $subjects } باشد
assumed-totals = فرض این است که جمع امتیاز همه در بازی ۰ است.
assumed-if-totals = { $subjects } باشد
assumed-these-totals = امتیاز شما { $own } در برابر { $others }
assumed-charges = فرض این است که ورقی شارژ نشده است. مربی شارژهای دیگر را نیازموده است.
