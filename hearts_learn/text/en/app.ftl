## The command

app-bad-usage = { $problem }. See “{ $help }”.
app-no-command = There is no command { $given }. Did you mean { $closest }? The commands are { $known }.
app-bad-port = { $given } is not a port. Give a whole number up to { $last }.
app-bad-host = { $given } is not an address of this computer. Give --host 127.0.0.1 for this computer alone, or --host 0.0.0.0 for its whole network.
app-port-busy = Port { $port } is in use. Choose another, or leave out --port to get a free one.
app-port-forbidden = This computer does not let you use port { $port }. Choose another, or leave out --port to get a free one.
app-serving = Hearts is ready. Open it in your browser at
app-how-to-stop = Keep this window open while you play. Press Ctrl-C here to stop.
app-open-to-network = Anyone on your network can open it too, at this computer’s address.
app-foreign = This app answers only at its own address. Use the one that it printed when it started.
app-lab-folder = Your copy of the course is in { $folder }
app-lab-kept = { $count ->
    [one] This notebook differs from the course’s latest, and was left as it is. To get the latest, rename it and run this again.
   *[other] These { $count } notebooks differ from the course’s latest, and were left as they are. To get the latest of one, rename it and run this again.
}
app-lab-serving = JupyterLab is ready. Open it in your browser at
app-lab-not-a-folder = { $folder } is not a folder. Name a folder for your copy of the course.
app-lab-cannot-copy = The course could not be copied to { $folder }: { $cause }. Name another folder.

## The frame around a page

app-name = Learn Hearts
app-skip = Skip to the page
app-site = Site
app-lessons = Lessons
app-play = Play
app-lesson-number = Lesson { $number }
app-lesson-of = Lesson { $number } of { $count }
app-on-this-page = On this page
app-onward = Previous and next
app-previous = Previous
app-next = Next
app-home = All lessons
app-dark = Dark colours
app-untranslated = This page has not been translated yet, so here it is in English.
app-dealing = Dealing the cards…
app-needs-script = The cards on this page need JavaScript, which is switched off in this browser.
app-cell-failed = This part of the page could not be shown. Reloading the page may help.
app-reconnecting = The connection was lost. Trying again…
app-disconnected = This page is no longer connected, so its cards will not answer.
app-reload = Reload the page

## Pages that explain a refusal

app-missing-title = That card is not in the pack
app-missing-text = There is no page at this address.
app-missing-suggestion = Were you looking for this one?
app-busy-title = All the tables are busy
app-busy-text = Too many pages are open at once. Close any that you have finished with, and try again in a minute.
app-fault-title = A misdeal
app-fault-text = This page could not be opened. Please try again.
