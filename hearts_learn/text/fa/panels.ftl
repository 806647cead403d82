panels-grade = { $grade ->
    [best] بهترین
    [good] خوب
    [inaccuracy] بی‌دقتی
    [mistake] اشتباه
   *[blunder] اشتباه بزرگ
}
panels-choice = انتخاب مربی: { $action }
panels-no-advice = مربی برای این وضعیت به نتیجه‌ای نرسید.

panels-run-it = برای استفاده، دفترچه را اجرا کنید.
panels-copy = کپی
panels-copied = کپی شد.
panels-analyse = این را تحلیل کنید
