# Avec son possessif, et toujours en complément, pour que rien ne s’accorde avec lui.
stored-data =
    { $data ->
        [score] ton score
        [match] ton match
        [settings] tes réglages
        [history] ton historique
        [streak] ta série de défis du jour
        [undo] ta possibilité d’annuler
        [progress] ta progression dans les défis
        [round] ta partie
        [attempt] ton défi en cours
       *[seats] ta place dans les salons en ligne
    }
storage-not-saving =
    { $data ->
        [seats] Le stockage est bloqué ou plein : tu ne peux jouer dans ce salon que tant que cet onglet reste ouvert.
       *[other] Le stockage est bloqué ou plein : impossible de garder { stored-data }.
    }
storage-newer = Cette page n’est plus à jour : elle ne peut pas enregistrer { stored-data }. Recharge-la.
storage-history-dropped = Le stockage est plein : ton historique de parties a été effacé pour garder { stored-data }.
storage-set-aside = Des données abîmées concernant { stored-data } ont été mises de côté, et on repart de zéro.

backup-title = Sauvegarde
backup-lead = Tout cela n’est gardé que dans ce navigateur. Une sauvegarde est un fichier qui contient tes scores, tes cotes, ton historique, tes leçons, tes défis, ta série et tes réglages, mais pas tes salons en ligne. Quand tu la restaures, elle s’ajoute à ce qui est déjà ici.
backup-save = Créer une sauvegarde
backup-choose = Choisir un fichier de sauvegarde
backup-saved = La sauvegarde est dans tes téléchargements.
backup-saved-in-part = La sauvegarde est dans tes téléchargements. Il y manque des données que cette version ne sait pas lire.
backup-blocked = Le stockage est bloqué : ce navigateur ne garde pas d’historique.
backup-no-room = Le stockage est bloqué ou plein.
backup-newer-in-the-way = Une version plus récente a enregistré certaines données de ce navigateur. Recharge la page pour mettre le jeu à jour.
backup-unchanged = Rien n’a été modifié.
backup-too-large = Ce fichier est trop gros : une sauvegarde fait 2 Mo au plus.
backup-unopened = Le navigateur n’a pas pu ouvrir ce fichier.
backup-empty = Ce fichier est vide.
backup-foreign = Ce fichier n’est pas une sauvegarde de Morpion.
backup-not-unicode = Ce fichier utilise un ancien encodage, comme Windows-1252, qui abîme certaines lettres. Enregistre-le en UTF-8, ou choisis l’original.
backup-damaged = Cette sauvegarde est abîmée ou incomplète.
backup-newer = Cette sauvegarde vient d’une version plus récente du jeu. Recharge la page pour le mettre à jour.

restore-question = Restaurer cette sauvegarde ?
restore-button = Restaurer
restore-saved-on = Créée le { $date }.
restore-adds = Elle ajoute :
restore-adds-settings = Elle n’ajoute que des réglages.
restore-adds-nothing = Elle n’a rien à ajouter.
restore-rounds =
    { $count ->
        [one] { $count } partie pour ton historique.
        [many] { $count } parties pour ton historique.
       *[other] { $count } parties pour ton historique.
    }
restore-counted =
    { $count ->
        [one] { $count } partie pour tes scores.
        [many] { $count } parties pour tes scores.
       *[other] { $count } parties pour tes scores.
    }
restore-rated =
    { $count ->
        [one] { $count } résultat pour tes cotes.
        [many] { $count } résultats pour tes cotes.
       *[other] { $count } résultats pour tes cotes.
    }
restore-practice =
    { $count ->
        [one] { $count } défi que tu as essayé.
        [many] { $count } défis que tu as essayés.
       *[other] { $count } défis que tu as essayés.
    }
restore-puzzles =
    { $count ->
        [one] { $count } défi réussi.
        [many] { $count } défis réussis.
       *[other] { $count } défis réussis.
    }
restore-stars =
    { $count ->
        [one] { $count } étoile gagnée dans les leçons.
        [many] { $count } étoiles gagnées dans les leçons.
       *[other] { $count } étoiles gagnées dans les leçons.
    }
restore-dailies =
    { $count ->
        [one] { $count } défi du jour réussi.
        [many] { $count } défis du jour réussis.
       *[other] { $count } défis du jour réussis.
    }
restore-overfull = L’historique garde les { $most } dernières parties.
restore-choose = Les deux ont quelque chose en cours : choisis ce que tu veux continuer. Si tu prends la version de la sauvegarde, tu pourras récupérer celle du navigateur pendant { count-days }.
restore-rounds-left-out =
    { $count ->
        [one] { $count } partie est illisible : elle est ignorée.
        [many] { $count } parties sont illisibles : elles sont ignorées.
       *[other] { $count } parties sont illisibles : elles sont ignorées.
    }
restore-games-left-out =
    { $count ->
        [one] { $count } jeu n’existe pas dans cette version : il est ignoré.
        [many] { $count } jeux n’existent pas dans cette version : ils sont ignorés.
       *[other] { $count } jeux n’existent pas dans cette version : ils sont ignorés.
    }
restore-part =
    { $part ->
        [round] { $game } : une partie en cours
       *[match] { $game } : un match
    }
restore-part-sentence = { restore-part }.
restore-keep-own = Garder la version du navigateur
restore-take-incoming = Prendre celle de la sauvegarde
restore-round = Au coup { $moves }.
restore-round-dated = Au coup { $moves }, jouée pour la dernière fois le { $date }.
restore-done = Sauvegarde restaurée.
restore-undo = Annuler la dernière restauration
restore-undone = La restauration est annulée.
displaced-list = Mis de côté
displaced-lead = Mis de côté le { $date }, et gardé jusqu’au { $until }.
displaced-rounds =
    { $count ->
        [one] { $count } partie de ton historique.
        [many] { $count } parties de ton historique.
       *[other] { $count } parties de ton historique.
    }
displaced-counted =
    { $count ->
        [one] { $count } partie de tes scores.
        [many] { $count } parties de tes scores.
       *[other] { $count } parties de tes scores.
    }
displaced-bring-back = Récupérer
displaced-brought-back = C’est récupéré.

erase-everything = Tout effacer
erase-question = Tout effacer ?
erase-consequence = Tes scores, tes cotes, ton historique, tes leçons, tes défis, ta série et tes réglages disparaîtront, avec tout ce qu’une restauration a mis de côté. Tu pourras regarder tes salons en ligne, mais plus y jouer. Tu ne pourras pas annuler.
erase-button = Effacer
erase-done = Tout est effacé.
