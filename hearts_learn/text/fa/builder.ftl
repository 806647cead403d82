builder-label = قانون‌ساز
builder-start = شروع از
builder-play = بازی با این قانون‌ها
builder-back = بازگشت به قانون‌ها
builder-print = چاپ برگهٔ قانون‌ها
builder-share = هم‌رسانی این قانون‌ها
builder-link = پیوند این قانون‌ها
builder-seed = شمارهٔ بُر
builder-python = این قانون‌ها در پایتون
builder-in-full = متن کامل قانون‌ها
builder-add-pass = افزودن یک دور
builder-remove-pass = حذف آخری
builder-own-table = امتیاز هر ورق
builder-conflict = این‌طور نمی‌شود بازی کرد. { $cause } یکی از این‌ها را تغییر دهید: { $options }.
builder-stale = تا آن وقت، این‌ها آخرین قانون‌های قابل بازی‌اند.
builder-share-help = { $seeded ->
    [yes] هر کس این پیوند را باز کند با همین قانون‌ها بازی می‌کند و همان ورق‌ها به او می‌رسد. با «بازی با این قانون‌ها» همان ورق‌ها به شما هم می‌رسد.
   *[no] هر کس این پیوند را باز کند با همین قانون‌ها بازی می‌کند. برای این‌که به همه ورق‌های یکسان برسد، یک شمارهٔ بُر بدهید.
}
builder-pick-seed = انتخاب یک شماره
builder-analyse = تحلیل یک بازی با این قانون‌ها
builder-sheet = ثبت امتیاز بازی با ورق واقعی
