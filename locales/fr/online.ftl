person-generated =
    { $face ->
        [bear] Ours { $number }
        [cat] Chat { $number }
        [dog] Chien { $number }
        [fish] Poisson { $number }
        [fox] Renard { $number }
        [frog] Grenouille { $number }
        [lion] Lion { $number }
        [mouse] Souris { $number }
        [panda] Panda { $number }
        [rabbit] Lapin { $number }
       *[other] Joueur { $number }
    }
person-with-mark = { $name } ({ mark-name })
person-field = Ton nom

lobby-title = Jouer en ligne
lobby-game = Jeu
lobby-seek = Trouver un adversaire
lobby-seek-more =
    { $seconds ->
        [one] Joue avec quelqu’un que tu ne connais pas. Tu as { $seconds } seconde par coup. L’autre ne voit que ton nom d’animal.
        [many] Joue avec quelqu’un que tu ne connais pas. Tu as { $seconds } secondes par coup. L’autre ne voit que ton nom d’animal.
       *[other] Joue avec quelqu’un que tu ne connais pas. Tu as { $seconds } secondes par coup. L’autre ne voit que ton nom d’animal.
    }
lobby-stranger = Avec quelqu’un de nouveau
lobby-create = Créer un lien
lobby-create-more = Envoie-le à un ami, et jouez dès qu’il l’ouvre.
lobby-clock = Chrono
lobby-no-clock = Sans chrono
lobby-seconds = { $seconds } s par coup
lobby-code = Code ou lien
lobby-open = Ouvrir
lobby-not-a-code = Ce n’est ni un code, ni un lien vers un salon ou un tournoi. Cherche une lettre oubliée ou mal tapée.
lobby-awaited = On t’attend
lobby-rooms = Tes salons
lobby-remembered = Voici tes salons tels qu’ils étaient la dernière fois.
lobby-card = Avec { $player }. { $standing }
lobby-card-details = { $game } · { $date }
lobby-remove = Retirer
lobby-removed = Salon retiré. Tu ne peux plus y jouer.
lobby-mistyped = Ce n’est pas un code de salon. Le lien est peut-être mal tapé ou incomplet. Un salon expire aussi après { count-days } sans aucun coup.
lobby-unjoined = Personne n’est encore arrivé.
lobby-moved-on = Cette partie a changé de salon.

count-days =
    { $days ->
        [one] { $days } jour
        [many] { $days } jours
       *[other] { $days } jours
    }
count-minutes =
    { $minutes ->
        [one] { $minutes } minute
        [many] { $minutes } minutes
       *[other] { $minutes } minutes
    }

search-headline = Recherche d’adversaire…
search-goes-on = La recherche d’adversaire continue.
search-crowd = En train de jouer : { $playing }. En attente, toi y compris : { $waiting }.
search-elsewhere = Quelqu’un attend pour jouer à { $game }.
search-switch = Y aller
search-other-left = Cette personne vient de partir. Tu retrouves ta place.

device-title = Continuer sur un autre appareil
device-how = Ouvre ce lien sur l’autre appareil. Il marche une seule fois, pendant { count-minutes }. Qui l’ouvre peut jouer à ta place, alors garde-le pour toi.
device-invited = Continuer avec le nom { $player } ?
device-invited-more = Les deux appareils pourront jouer ce camp.
device-added = Un autre appareil joue maintenant aussi ton camp.
device-undo = Annuler
device-undone = L’autre appareil ne joue plus ton camp.
device-spent = Ce lien a déjà servi, ou il a plus de { count-minutes }. Crées-en un nouveau sur ton autre appareil.

connection-opening = Connexion…
connection-live = Connecté
connection-lost = Reconnexion…
connection-none = Non connecté
connection-needed = Il faut une connexion pour ça. Réessaie à son retour.
connection-back = Connexion rétablie.
connection-unreachable = Le serveur est injoignable. Reconnexion…
connection-blocked = Ce réseau bloque le jeu en ligne. Essaies-en un autre, ou demande à la personne qui le gère d’autoriser les WebSockets.
connection-absent = Ce serveur n’a pas de salons en ligne pour le moment.
connection-unrecognized = Le serveur ne connaît pas l’adresse de ce site. La personne qui le gère doit faire transmettre l’en-tête Host par le proxy, ou définir --site-url.
connection-too-new = Ce salon demande une version plus récente du jeu. Recharge la page pour le mettre à jour.

room-bar = Salon
room-title = { $standing } { $game } | Morpion
room-role =
    { $role ->
        [watching] Tu regardes
        [invited] On t’invite
       *[mark] Tu joues { role-played }
    }
room-role-sentence = { room-role }.
room-company =
    { $company ->
        [unjoined] On attend quelqu’un
        [here] { $player } est là
        [away] { $player } n’est pas là
        [both] Les deux joueurs sont là
       *[nobody] Aucun joueur n’est là
    }
room-company-sentence = { $company }.
room-paired = Tu joues { mark-played }, contre { $player }.
room-resigned =
    { $player ->
        [you] Tu as abandonné.
       *[name] { $player } a abandonné.
    }
room-ran-out =
    { $player ->
        [you] Ton temps est écoulé.
       *[name] { $player } a dépassé le temps.
    }
room-called-off = La partie est annulée.
room-agreed = Les deux joueurs sont d’accord.
room-cut-short =
    { $ending ->
        [called_off]
            { $player ->
                [you] Tu n’as pas joué ton premier coup à temps : personne ne gagne.
               *[name] { $player } n’a pas joué son premier coup à temps : personne ne gagne.
            }
        [tournament_over] Le tournoi a pris fin.
        [agreement] { room-agreed }
       *[cancelled] Quelqu’un est parti avant le début.
    }
room-clock =
    { $seconds ->
        [one] { $seconds } seconde par coup.
        [many] { $seconds } secondes par coup.
       *[other] { $seconds } secondes par coup.
    }
room-time-left =
    { $seconds ->
        [one] Il reste { $seconds } seconde.
        [many] Il reste { $seconds } secondes.
       *[other] Il reste { $seconds } secondes.
    }
room-paused = L’hôte a arrêté les chronos.
room-untimed = Ce coup n’est pas chronométré.
room-invited = { $player } t’invite à jouer : { $game }.
room-press-join = Appuie sur « Rejoindre » pour jouer { mark-played }.
room-send-the-link = Envoie le lien à qui tu veux. Le salon l’attendra.
room-asked-again = { $player } n’a pas encore demandé à rejouer.
room-friend-asks-again = { $player } veut rejouer.
room-friend-joined = { $player } a rejoint le salon.
room-place-free = La place de { mark-name } est de nouveau libre.
room-place-gone = Ta place dans ce salon a été reprise.
room-too-late = Ton coup est arrivé après la fin du temps.
room-remembered = Voici le salon tel qu’il était la dernière fois.
room-unsent =
    { $wish ->
        [move] Ton coup attend d’être envoyé.
        [resign] Ton abandon attend d’être envoyé.
        [again] Tu demanderas à rejouer dès que la connexion reviendra.
        [name] Ton nouveau nom attend d’être envoyé.
       *[join] Tu rejoindras le salon dès que la connexion reviendra.
    }
room-only-here = Seul cet ordinateur peut ouvrir ce lien. Ouvre le site par son adresse réseau, ou lance le serveur avec --site-url.
room-other-joined = Quelqu’un d’autre a pris la place, alors tu regardes.
room-watching = Tu regardes : tu ne peux pas jouer dans ce salon.
room-join-first = Appuie d’abord sur « Rejoindre ».
room-not-your-turn = Ce n’est pas ton tour.
room-goes-on = Cette partie n’est pas encore finie.
room-seatless = C’est ta partie ? Choisis « Continuer sur un autre appareil » dans ton premier navigateur, ou demande à l’autre de « Changer de salon ».
room-new = Nouveau salon
room-carry-over = Changer de salon
room-ask-for-link = Demande le lien à l’autre joueur.
room-invitation = Inviter quelqu’un
room-qr-code = Code QR du lien
room-resign-question = Abandonner cette partie ?
room-resign-consequence = Ton adversaire la gagnera.
aside-said = { $player } : { aside-reaction }
aside-taken-back = Le coup est annulé.
aside-decline = Non merci
aside-agree =
    { $what ->
        [takeback] Laisser rejouer
       *[draw] Accepter l’égalité
    }
aside-standing =
    { $state ->
        [takeback] { $player } demande à rejouer son coup.
        [draw] { $player } propose l’égalité.
        [waiting] { $player } n’a pas encore répondu. La partie continue.
       *[declined] { $player } préfère continuer.
    }
aside-propose =
    { $what ->
        [takeback] Demander à rejouer le coup
       *[draw] Proposer l’égalité
    }
aside-reaction =
    { $what ->
        [hello] Salut !
        [nice] Joli coup !
        [oops] Oups !
       *[thanks] Belle partie !
    }

room-refusal =
    { $code ->
        [no_seat] { room-watching }
        [seat_taken] Quelqu’un a pris la place avant toi, alors tu regardes.
        [not_your_turn] { room-not-your-turn }
        [illegal_move] Ce coup n’est pas permis.
        [stale] La partie avait déjà avancé, donc ça n’a pas compté.
        [round_over] { refused-round-over }
        [round_goes_on] { room-goes-on }
        [nobody_joined] { lobby-unjoined }
        [turned_away] La place de cet appareil dans le salon a été reprise, alors tu regardes.
        [already_played] C’est trop tard : la partie a commencé.
        [spent_key] { device-spent }
        [blank_name] Ce nom ne contient rien de visible. Tape un nom, ou n’écris rien du tout.
        [long_name] Ce nom est trop long. Nombre maximal de caractères : { $most }.
        [no_such_room] Ce salon n’existe pas. Le lien est peut-être mal tapé ou incomplet, ou le salon a expiré après { count-days } sans aucun coup.
        [database] La base de données du serveur est en panne ou pleine. Réessaie dans un instant.
        [max_messages_per_minute] Trop de messages en une minute. Ralentis un peu.
        [max_new_rooms_per_minute] Trop de nouveaux salons depuis ton réseau. Réessaie dans une minute.
        [max_rooms] Ce serveur a atteint son maximum de salons. Réessaie plus tard.
        [max_sockets_per_address] Trop de connexions depuis ton réseau. Ferme quelques onglets.
        [max_sockets] Ce serveur a atteint son maximum de connexions.
        [max_watchers] Ce salon a atteint son maximum de spectateurs.
        [other_protocol] Cette page et le serveur n’ont pas la même version. Recharge-la pour la mettre à jour.
        [newer_room] Ce salon vient d’une version plus récente du jeu. Recharge la page pour le mettre à jour.
        [too_late] { room-too-late }
        [cannot_propose] Tu ne peux pas demander ça maintenant.
       *[unknown] { $message }
    }

invitation-title = On t’invite à jouer au morpion : { $game }
invitation-description = Ouvre le lien et appuie sur « Rejoindre ». C’est gratuit et sans compte.

no-rooms-export = Cette copie du site est statique : elle n’a pas de serveur pour garder des salons en ligne.
no-rooms-no-scripts = Ce serveur a été compilé sans les scripts du jeu, dont les salons en ligne ont besoin.
no-rooms-no-database = Ce serveur tourne sans base de données : il n’a donc pas de salons en ligne.
