### The obvious cost of the coach's own card, and why it is worth paying.

price-left = { $count ->
    [0] این‌طور { $card } بی‌محافظ می‌ماند
   *[other] این‌طور برای محافظت از { $card } فقط { $left } می‌ماند
}
price-bares-safer = { price-left }، و با این حال همین راه امن‌تر است: احتمال این‌که { $card } { $own ->
    [yes] دستی را ببرد
   *[no] ورق { $prey } را بگیرد
} { $risk }٪ است، و بعد از { $bad } به { $otherwise }٪ می‌رسد.
price-bares-anyway = { price-left }، ولی یک محافظِ بیشتر هم کمک چندانی نمی‌کرد: احتمال این‌که { $own ->
    [yes] دستی را ببرد
   *[no] { $prey } را بگیرد
} از این راه { $risk }٪ است و بعد از { $bad } هم { $otherwise }٪.
price-bares = { price-left }، و احتمال این‌که { $own ->
    [yes] دستی را ببرد
   *[no] { $prey } را بگیرد
} از { $otherwise }٪ به { $risk }٪ می‌رسد. این خطری واقعی است، ولی { $bad } هم از راه‌های دیگر همین‌قدر ضرر دارد.
price-allows-moon = درست است که احتمال شلیک به ماه از { $otherwise }٪ به { $risk }٪ می‌رسد، ولی پیشگیری از آن با { $bad } هم همین‌قدر امتیاز برایتان خرج داشت.
price-cannot-stop = این‌جا هیچ ورقی ندارید که خیلی بیشتر از این جلوی شلیک به ماه را بگیرد، پس منتظر دستی بمانید که این کار بشود.
price-loses-bonus = با { $bad } شانس بیشتری برای { $card } داشتید، ولی نه آن‌قدر که جبرانِ امتیازهای اضافه را بکند.
price-keeps-queen = این‌طور از فرصتی برای خلاص شدن از { $card } می‌گذرید، که بعداً { $risk } دستی را می‌برد.
price-takes-points = این دست احتمالاً حدود { $cost } برایتان خرج دارد، و می‌ارزد.
price-invites-queen = این‌جا { $prey } { $risk } روی دست شما می‌افتد، ولی به خطرش می‌ارزد.
