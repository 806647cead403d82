lesson17-pooled = What does your team score?
lesson17-pooled-why = You took only two hearts yourself, and it made no difference.

lesson17-spare = You have no diamonds. What do you throw?

lesson17-load = And now?

lesson17-moon = Ben and Dan took these, and choose to add. What does your team score?

lesson17-sums = You went over 100, and Cleo is your partner. Who has won?
lesson17-sums-why = 105 and 34 make 139, which beats 78 and 69, or 147. Going over 100 can be a way to win.

lesson17-check = With separate scores, your partner Cleo shoots the moon and adds. What do you score?
lesson17-check-why = So with separate scores, a good partner subtracts.
