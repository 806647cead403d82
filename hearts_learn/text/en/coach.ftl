coach-unknown-bot = There is no bot called { $given }. The bots are { $known }.
coach-not-a-view = A view is needed here, such as match.view(0) or hl.position(…), but this is { $given }.
