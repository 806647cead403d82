### A small game. Each sentence keeps to the rules that its step has reached.

game-name = یک بازی کوچک
game-ask = تا می‌توانید کم امتیاز بگیرید.
game-run-to-play = برای بازی، این سلول را اجرا کنید.
game-dealt-cards = { $first ->
    [yes] اول پیک‌ها، بدون ۲، تا به هر نفر { $count } ورق برسد. فقط بی‌بی امتیاز منفی دارد.
   *[no] حالا دل‌ها: نفری { $count } ورق، و هر کدام یک امتیاز منفی دارد که با امتیازِ پیک‌ها جمع می‌شود.
}
game-dealt-tricks = هر نفر { $count } ورق دارد. فقط با نُه‌ها و ورق‌های بزرگ‌تر بازی می‌کنیم.
game-dealt-leads = هر نفر { $count } ورق دارد. ورق‌های ۶ تا ۱۰ را کنار گذاشته‌ایم.
game-dealt-passing = { game-dealt-leads }
game-dealt-moon = هر نفر { $count } ورق دارد و ورق‌های شما قوی است. برای شلیک به ماه بازی کنید.
game-your-turn = { $first ->
    [yes] اول نوبت شماست. روی ورقی بزنید تا بازی شود.
   *[no] نوبت شماست. روی ورقی بزنید تا بازی شود.
}
game-collects = ورق { $card } از همه بزرگ‌تر است، پس این چهار ورق را { $you ->
    [yes] شما جمع می‌کنید
   *[no] { $name } جمع می‌کند
}. { $points ->
    [0] امتیاز منفی ندارند.
   *[other] روی هم { $points } امتیاز منفی دارند.
}
game-holds = { $points ->
    [0] این دست امتیاز منفی ندارد.
   *[other] این دست { $points } امتیاز منفی دارد.
}
game-moon-gone = پس دیگر نمی‌توانید به ماه شلیک کنید. از این‌جا به بعد تا می‌توانید کم امتیاز بگیرید.
game-see-scores = دیدن امتیازها
game-moon = { $you ->
    [yes] شما به ماه شلیک کردید و { $adds ->
        [yes] به هر یک از دیگران { $points } امتیاز اضافه کردید.
       *[no] از خودتان { $points } امتیاز کم کردید.
    }
   *[no] { $name } به ماه شلیک کرد و { $adds ->
        [yes] به هر یک از دیگران { $points } امتیاز اضافه کرد.
       *[no] از خودش { $points } امتیاز کم کرد.
    }
}
game-scored = { $name }: { $points } امتیاز
game-over = { $won ->
    [yes] شما بردید!
   *[no] این بار نشد.
}
game-lowest = { $you ->
    [yes] { $count ->
        [0] کمترین امتیاز مال شماست
       *[other] شما و { $names } کمترین امتیاز را دارید
    }
   *[no] { $count ->
        [1] { $names } با کمترین امتیاز برنده شد
       *[other] { $names } با کمترین امتیاز برنده شدند
    }
}: { $points } امتیاز.
game-again = یک بازی دیگر
