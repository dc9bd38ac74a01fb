tournament-host = Organiser un tournoi
tournament-find = Trouver un tournoi
tournament-lead = Tout le monde joue tout le temps, et personne n’est éliminé. Il suffit d’avoir le code.
tournament-minutes = Minutes
tournament-typed-names = Les joueurs tapent leur nom
tournament-typed-names-more = Sinon, chacun reçoit un nom d’animal, comme Renard 27.
tournament-create = Créer un tournoi
tournament-yours = Tes tournois
tournament-name = Tournoi : { $game }
tournament-mistyped = Ce n’est pas un code de tournoi : il faut six lettres et chiffres. Compare avec l’écran de l’hôte.

tournament-door =
    { $role ->
        [removed] L’hôte a mis fin à ta participation à ce tournoi.
        [invited] Organiser ce tournoi depuis cet appareil aussi ? L’autre appareil devra l’autoriser.
        [claiming] Vérifie que l’autre appareil affiche { $number }, puis donne l’autorisation là-bas.
        [over] Ce tournoi est terminé.
        [closed] L’hôte a fermé les portes : plus personne ne peut entrer.
        [knocking] Donne ton nom et ce numéro à l’hôte : { $number }. Il pourra te transférer ici, avec tes points.
       *[visitor] { room-clock } Une victoire vaut 2 points, et une égalité 1.
    }
tournament-knock = Je jouais sur un autre appareil

tournament-joined = Bienvenue, { $player }.
tournament-before =
    { $phase ->
        [waiting] L’hôte va bientôt lancer le tournoi. Ta grille apparaîtra ici.
        [paused] L’hôte a mis le tournoi en pause.
        [closing] Plus de nouvelles parties. Les dernières se terminent.
        [resting] Appuie sur « Me revoilà » pour avoir ton prochain adversaire.
       *[running] Ta prochaine partie commence bientôt.
    }
tournament-ready = Me revoilà
tournament-rest = Faire une pause
tournament-rests-next = Ta pause commence après cette partie.
tournament-over = Le tournoi est terminé.
tournament-rank = Ton classement : { $rank } sur { $players }, avec { tournament-points }.
tournament-unranked = Tu n’as joué aucune partie : tu n’es donc pas dans le classement.
tournament-bar = Tournoi
tournament-place = Place { $rank } sur { $players }
tournament-points =
    { $points ->
        [one] { $points } point
        [many] { $points } points
       *[other] { $points } points
    }
tournament-ends-in = Encore { $time }
tournament-last-rounds = Dernières parties

standings-title = Classement
standings-rank = Place
standings-name = Nom
standings-points = Points
standings-played = Parties
standings-you = { $player } (toi)
standings-away = { $player } (hors ligne)
standings-podium = Podium
standings-empty = Personne n’est encore arrivé.
standings-separator = ;

host-join-at = Va sur { $address } et tape le code
host-time = Temps restant dans le tournoi
host-state =
    { $phase ->
        [paused] En pause.
        [closing] Plus de nouvelles parties. Les dernières se terminent.
        [over] Le tournoi est terminé.
        [running] En cours.
       *[waiting] En attente du départ.
    }
host-players = Joueurs : { $players }
host-doors-closed = Les portes sont fermées.
host-boards = Grilles en direct
host-start = Lancer
host-pause = Pause
host-resume = Reprendre
host-extend = Ajouter cinq minutes
host-end = Terminer
host-end-question = Terminer le tournoi maintenant ?
host-end-consequence = Aucune nouvelle partie ne commencera. Celles en cours peuvent avoir deux minutes de plus, ou s’arrêter tout de suite. Une partie inachevée compte comme une égalité.
host-let-finish = Laisser finir les parties
host-stop = Arrêter tout de suite
host-close = Fermer les portes
host-open = Ouvrir les portes
host-download = Télécharger les résultats
host-again = Refaire le tournoi
host-again-question = Le refaire avec les mêmes joueurs ?
host-again-consequence = Tout le monde repart de 0 point et attend que tu lances le tournoi. Télécharge d’abord les résultats si tu veux les garder.
host-top-five = Les cinq premiers
host-everyone = Afficher tout le monde
host-enlarge = Montrer une partie
host-no-round = Ce joueur n’a pas encore joué.
host-latest-round = Passer à sa dernière partie
host-review = La revoir dans un nouvel onglet
host-manage = Joueurs
host-player = Joueur
host-rename = Remplacer ce nom
host-restore = Rétablir ce nom
host-rename-all = Remplacer tous les noms
host-rename-question = Remplacer tous les noms ({ $players } en tout) ?
host-rename-consequence = Chacun reçoit un nom d’animal. Tu pourras rétablir les noms.
host-restore-all = Rétablir tous les noms
host-remove = Retirer ce joueur
host-remove-question = Retirer { $name } ?
host-remove-consequence = Sa partie en cours sera perdue. Tu pourras le réintégrer, avec ses points.
host-removed = { $name } (retiré)
host-readmit = Réintégrer
host-move-field = Numéro sur son nouvel appareil
host-move = Transférer
host-manage-more = Un nom remplacé devient un nom d’animal. Un nouvel appareil affiche son numéro après « Je jouais sur un autre appareil ».
host-delete = Supprimer
host-delete-question = Supprimer ce tournoi ?
host-delete-consequence = Ses noms, ses parties et ses résultats disparaîtront pour tout le monde. Tu ne pourras pas annuler.
host-device-how = Ouvre ce lien sur ton autre appareil. Il ne deviendra hôte que si tu l’autorises ici : tu peux donc projeter le lien sans risque.
host-claim-title = Laisser un autre appareil être hôte ?
host-claim = Autorise-le seulement si ton propre appareil affiche { $number }.
host-allow = Autoriser
host-deny = Refuser

tournament-refusal =
    { $code ->
        [name_taken] Quelqu’un a déjà ce nom ici. Ajoute une lettre ou un chiffre au tien.
        [name_fixed] Ton nom ne peut plus changer.
        [no_names_here] Ici, tout le monde a un nom d’animal.
        [doors_closed] L’hôte a fermé les portes : plus personne ne peut entrer.
        [tournament_full] Ce tournoi est complet. Nombre maximal de joueurs : { $most }.
        [tournament_over] { tournament-over }
        [too_few_players] Il faut au moins deux joueurs pour un tournoi.
        [removed] L’hôte a mis fin à ta participation à ce tournoi.
        [host_or_player] Un même navigateur ne peut pas organiser et jouer à la fois. Prends un autre appareil.
        [too_many_minutes] Le tournoi ne peut pas durer plus longtemps.
        [no_such_tournament] Aucun tournoi n’a ce code. Compare avec l’écran de l’hôte. Le tournoi a peut-être aussi été supprimé.
        [max_tournaments] Ce serveur a atteint son maximum de tournois. Réessaie plus tard.
        [no_such_device] Aucun appareil n’affiche ce numéro. Vérifie-le et réessaie.
        [max_new_tournaments_per_day] Ton réseau a créé trop de tournois aujourd’hui. Utilise un des tiens, ou réessaie demain.
       *[unknown] { $other }
    }
