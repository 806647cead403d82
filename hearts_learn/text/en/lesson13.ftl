lesson13-target = You have 52, Ben 71, Cleo 44 and Dan 80. Who should get the queen?
lesson13-target-1 = Ben
lesson13-target-2 = Cleo
lesson13-target-3 = Dan
lesson13-target-hint = Who stands between you and first place?
lesson13-target-not-1 = Ben is behind you already. It would only bring the end closer, with Cleo in front.
lesson13-target-not-3 = Dan would be close to 100, with Cleo still in front of you.
lesson13-target-why = She would go to 57, and you would lead. This is why rivals sometimes help each other, with no teams at all.

lesson13-aim = The totals are on the table. You have no diamonds: what do you throw?

lesson13-if = Dan had 90, and you gave him the queen. These are the totals. Who has won?
lesson13-if-why = You got rid of the queen, and handed Ben the match.

lesson13-not-yet = Here is that moment again. What do you throw?

lesson13-now = Dan is winning this trick too, but look at the totals. And now?

lesson13-check = You have 66, Ben 78, Cleo 45 and Dan 52, and you shoot the moon. What do you choose?
lesson13-check-add = Add 26 to the others
lesson13-check-subtract = Subtract 26 from mine
lesson13-check-hint = Work out all four totals after adding.
lesson13-check-not-subtract = You would lead, but the match would go on. You can do better than that.
lesson13-check-why = Ben goes to 104, and your 66 beats Cleo’s 71.
