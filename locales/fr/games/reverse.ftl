reverse-name = Inversé
reverse-twist = Qui aligne trois symboles perd.
reverse-rule-loses = Qui aligne trois symboles perd. Ici, X a perdu.
reverse-lost =
    { $player ->
        [you] Tu as perdu en alignant trois symboles.
       *[other] { player-first } a perdu en alignant trois symboles.
    }

reverse-sentence = Le monde à l’envers : qui aligne trois symboles perd.
reverse-title = Morpion inversé : qui aligne trois symboles perd
reverse-description = Un morpion où faire une ligne fait perdre. Joue contre l’ordinateur ou à deux.
reverse-analysis-title = Morpion inversé : revue et analyse
reverse-analysis-description = Revois une partie de morpion inversé : regarde qui menait, trouve le coup décisif et essaie les choix de l’ordinateur.
reverse-tip-opening = Commence au centre. Toutes les autres cases font perdre.
reverse-tip-mirror = Ensuite, réponds à chaque coup sur la case opposée.
