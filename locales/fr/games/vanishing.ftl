vanishing-name = Éphémère
vanishing-twist = Ton 4e symbole efface le premier.
vanishing-rule-three = Tu ne gardes que trois symboles. Le plus ancien devient pâle.
vanishing-rule-fourth = Quand tu en poses un quatrième, le plus ancien disparaît.
vanishing-out-of-moves = Cent coups sont passés sans aucune ligne.
vanishing-repeated = La même position est apparue trois fois.
vanishing-going = Le { $mark } { square } va disparaître.
vanishing-gone = Le { $mark } { square } a disparu.
vanishing-cell-going = va disparaître

vanishing-sentence = Trois symboles par camp : ton quatrième efface le plus ancien.
vanishing-title = Morpion éphémère : seulement trois symboles par camp
vanishing-description = Un morpion où ton quatrième symbole efface le plus ancien : la grille n’est jamais pleine. Joue contre l’ordinateur ou à deux.
vanishing-analysis-title = Morpion éphémère : revue et analyse
vanishing-analysis-description = Revois une partie de morpion éphémère : regarde qui menait, trouve le coup décisif et essaie les choix de l’ordinateur.
vanishing-tip-opening = Commence sur un bord. En jouant parfaitement, tu gagnes.
vanishing-tip-oldest = Ne compte pas sur ton plus ancien symbole. La case marquée semble faire une ligne, mais le X en haut à gauche disparaît avant.
