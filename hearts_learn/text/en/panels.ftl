panels-grade = { $grade ->
    [best] Best
    [good] Good
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}
panels-choice = The coach’s choice: { $action }
panels-no-advice = The coach could not work this one out.

panels-run-it = Run the notebook to use this.
panels-copy = Copy
panels-copied = Copied.
panels-analyse = Analyse this
