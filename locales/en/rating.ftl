### A player's rating: a number that rises as they win.

rating = Rating
rating-up = Rating { $rating }, up { $change }.
rating-down = Rating { $rating }, down { $change }.
rating-same = Rating { $rating }.

## In History.

rating-kind =
    { $kind ->
        [four] Rating for four in a row
        [five] Rating for five in a row
        [puzzles] Puzzle rating
       *[rounds] Rating
    }
rating-chart =
    { $count ->
        [one] { $count } result, on { $last }. It began at { $start }.
       *[other] { $count } results, from { $first } to { $last }. It began at { $start }, and its best is { $best }.
    }
rating-own = Ratings come from playing the computer in this browser. They can’t be compared with ratings anywhere else.
