## The store

progress-too-new = Your progress was saved by a later version of this program, so it has been left as it is. Nothing that you do here is being saved. Update the program to go on.
progress-not-saved = Progress is not being saved, because { $cause }. { $whole ->
    [yes] The lessons still work.
   *[no] The lessons still work, but what you did earlier cannot be shown.
} Keep this page open: once that is over, your next move saves what you have done on it.
progress-saving-again = Progress is being saved again.
progress-not-changed = Nothing was changed, because { $cause }.
progress-not-read = The saved progress cannot be read, because { $cause }. Nothing was written.
progress-cause-locked = another program has locked the progress file
progress-cause-full = the disk is full
progress-cause-forbidden = this program is not allowed to use the progress file or its folder
progress-cause-unopened = the progress file cannot be opened
progress-cause-disk = the disk reports an error
progress-cause-damaged = the progress file is damaged
progress-cause-later = the progress file comes from a later version of this program
progress-cause-other = the progress file gives the error “{ $error }”
progress-damaged = The saved progress was damaged. Whatever could still be read was carried over, but some may be missing. The old file has been kept, as { $file }. If you have an export, import it on the progress page.
progress-emptied = The progress file was found empty, so progress starts afresh. The empty file is now { $file }. If you have an export, import it on the progress page.
progress-needs-repair = The saved progress is damaged, so nothing was written. To carry over all that can still be read, run: { $command }
progress-sound = The saved progress is sound. Nothing was changed.
progress-gone = This learner’s progress has been erased, so that was not saved. Reload the page to start afresh.
progress-too-long = This match has grown too long to be saved. Download it to keep it.
progress-study-title = A study’s title can have up to { $most } characters, and this one has { $count }. Shorten it, and it will be saved.
progress-study-size = A study can hold up to { $most } characters, and this one would have { $count }, so that was not saved. Shorten its notes, or remove a branch.
progress-studies-full = You have { $most } studies, which is as many as can be kept, so this one is not being saved. Delete one to make room.

## Exports

progress-bad-size = This file is larger than { $most } MB, which no export of progress is. Nothing was imported.
progress-bad-kind = This is not an export of progress. Nothing was imported.
progress-bad-json = This file is damaged or cut short, at line { $line }. Nothing was imported.
progress-bad-later = This export comes from a later version of the program. Update to import it. Nothing was imported.
progress-bad-part = The part { $part } of this file is not as an export has it. Nothing was imported.
progress-bad-entry = In { $part }, entry { $number } has a missing or impossible { $field }. Nothing was imported.
progress-bad-studies = With this file you would have { $count } studies, and at most { $most } can be kept. Delete some of yours first. Nothing was imported.
progress-in-file = { $file }: { $cause }
progress-unreadable = It cannot be read: { $cause }.
progress-unwritable = { $file } cannot be written: { $cause }.
progress-file-exists = { $file } is already there, and was left as it is. Choose another name.
progress-written = Saved as { $file }.
progress-imported = { $count ->
    [0] Everything in it was already here.
    [one] Imported: { $count } thing was new.
   *[other] Imported: { $count } things were new.
}
progress-too-much = An export of this progress would be larger than { $most } MB, which could not be imported. Nothing was written.
progress-too-often = That is too much importing for one minute. Wait a minute, and choose the file again.
progress-merge-question = This file holds the progress of { $theirs }{ $named ->
    [yes] , and your name here is { $yours }.
   *[no] .
} Merge it with yours? The two cannot be separated afterwards.
progress-merge-yes = Yes, merge them
progress-merge-no = Do not import
progress-merge-prompt = Type yes to merge:
progress-merge-typed = yes
progress-merging = Merging the progress of { $theirs } with yours.
progress-not-merged = Nothing was imported.
progress-erased-visitor = Your progress has been erased, on every device that used your recovery code. That code no longer works. When you start afresh, you get a new one.
progress-afresh = Start afresh
progress-confirm-erase = This erases all of your progress for good. Add { $flag } if you mean it.
progress-erased = Your progress has been erased.

## The page

progress-label = Your progress
progress-next = What to do next
progress-next-lesson = { $begun ->
    [yes] Continue
   *[no] Start
} lesson { $number }: { $title }
progress-next-match = Continue your match
progress-next-play = Play a match
progress-next-due = { $count ->
    [one] Try { $count } missed puzzle again
   *[other] Try { $count } missed puzzles again
}
progress-next-weak = Practise: { $concept }
progress-next-practice = Practise some decisions
progress-lessons-done = Lessons done: { $done } of { $count }
progress-lesson-begun = { $solved } of { $count }
progress-rating = Puzzle rating
progress-rating-line = Rating { $rating }, after { $count } { $count ->
    [one] puzzle
   *[other] puzzles
}
progress-rating-none = Solve some puzzles, and your rating will be drawn here.
progress-rating-chart = Your rating day by day, from { $first } to { $last }
progress-concepts = Strength by idea
progress-concepts-none = Practice shows here which ideas you have mastered, and which need work.
progress-percent = { $percent }%
progress-lesson-link = Lesson { $number }
progress-matches = Past matches
progress-matches-line = Matches finished: { $count }. Won: { $won }.
progress-match = { $variant }: { $place ->
    [1] won
   *[other] place { $place }
}, with { $total } { $total ->
    [one] point
   *[other] points
}
progress-review = Review
progress-download = Download
progress-back = Back to your progress
progress-data = Your name and your data
progress-name = Your name
progress-export = Export to a file
progress-import = Import a file
progress-erase = Erase everything
progress-erase-question = Erase all of your progress? This cannot be undone.
progress-erase-everywhere = Erase all of your progress, on every device? Your recovery code will stop working. This cannot be undone.
progress-erase-yes = Yes, erase it
progress-erase-no = Keep it
progress-code = Write down your recovery code. It brings your progress back on another device:
progress-switch = Switch learner, or use a code
