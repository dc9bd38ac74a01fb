tournament-host = Organiser un tournoi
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
       *[visitor] { room-clock } Une victoire vaut 2 points, et une égalité 1.
    }

tournament-joined = Bienvenue, { $player }.
tournament-before =
    { $phase ->
        [waiting] L’hôte va bientôt lancer le tournoi. Ta grille apparaîtra ici.
        [paused] L’hôte a mis le tournoi en pause.
        [closing] Le temps est écoulé. Les dernières parties se terminent.
        [resting] Appuie sur « Me revoilà » pour avoir ton prochain adversaire.
       *[running] Ta prochaine partie commence bientôt.
    }
tournament-ready = Me revoilà
tournament-over = Le tournoi est terminé.
tournament-rank =
    { $points ->
        [one] Tu es à la place { $rank } sur { $players }, avec { $points } point.
        [many] Tu es à la place { $rank } sur { $players }, avec { $points } points.
       *[other] Tu es à la place { $rank } sur { $players }, avec { $points } points.
    }
tournament-bar = Tournoi
tournament-place = Place { $rank } sur { $players }
tournament-points =
    { $points ->
        [one] { $points } point
        [many] { $points } points
       *[other] { $points } points
    }
tournament-ends-in = Encore { $time }

standings-title = Classement
standings-rank = Place
standings-name = Nom
standings-points = Points
standings-played = Parties
standings-you = { $player } (toi)
standings-podium = Podium
standings-empty = Personne n’est encore arrivé.

host-join-at = Va sur { $address } et tape le code
host-time = Temps restant dans le tournoi
host-state =
    { $phase ->
        [paused] En pause.
        [closing] Le temps est écoulé. Les dernières parties se terminent.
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
host-end-consequence = Aucune nouvelle partie ne commencera. Celles en cours ont encore deux minutes, puis comptent comme des égalités.
host-close = Fermer les portes
host-open = Ouvrir les portes
host-download = Télécharger les résultats
host-manage = Joueurs
host-player = Joueur
host-rename = Remplacer ce nom
host-rename-all = Remplacer tous les noms
host-remove = Retirer ce joueur
host-manage-more = Un nom remplacé devient un nom d’animal. Un joueur retiré ne peut plus revenir avec le même navigateur.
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
       *[unknown] { $other }
    }
