site-name = Morpion
site-description = Joue contre l’ordinateur ou à deux, et apprends à ne jamais perdre.
site-preview-alt = Une grille de morpion à côté du mot « { site-name } »
site-skip = Aller au contenu
site-navigation = Principale
site-menu = Menu
site-language = Langue
site-language-offline = Il faut une connexion pour ouvrir cette langue la première fois.
site-waiting-turns = On t’attend :
door-games = Jeux
door-online = En ligne
door-puzzles = Défis
door-learn = Apprendre
more-games = D’autres jeux
site-install = Installer le jeu
site-promise = Gratuit. Sans compte, sans pub, sans pistage.
site-wrong-base = Ce site a été exporté pour l’adresse { $base } : il ne trouve donc pas ses fichiers ici. Déplace-le là-bas, ou exporte-le de nouveau avec
update-ready = Une nouvelle version est prête.
update-announcement = Une nouvelle version est prête. « Recharger » et « Plus tard » se trouvent après la navigation principale.
update-now = Recharger
update-later = Plus tard
fresh-install = Tu jouais dans Safari ? Cette appli garde son propre score. Crée une sauvegarde dans l’Historique avec Safari, puis restaure-la ici.
fresh-install-restore = Restaurer une sauvegarde
fresh-install-decline = Non merci

page-games = Tous les jeux
page-games-title = Six jeux de morpion : classique, super morpion, grandes grilles…
page-games-description = Morpion classique, super morpion, gomoku, grandes grilles, morpion éphémère et inversé. Gratuit, sans compte, même hors ligne.

page-puzzles = Défis classiques
page-puzzles-title = Défis de morpion : blocages, fourchettes et victoires sûres
page-puzzles-description = Des défis de morpion, du plus facile au plus dur : bloque une ligne, gagne en deux coups, évite une fourchette, gagne en trois. Gratuit, sans compte.

page-practice =
    { $game ->
        [ultimate] Défis de super morpion
        [big] Défis de cinq à la suite
        [gomoku] Défis de gomoku
       *[vanishing] Défis de morpion éphémère
    }
page-practice-title = { page-practice } : joue à ton niveau
page-practice-description = { page-practice } : enchaîne les victoires sûres, en { $longest } coups au plus, avec des indices et une cote. Gratuit, même hors ligne.

page-history = Historique
page-history-title = Ton historique de morpion, tes totaux et ta sauvegarde
page-history-description = Revois tes dernières parties, tes victoires, égalités et défaites par adversaire, et crée ou restaure une sauvegarde. Tout reste dans ton navigateur.

page-learn = Leçons
page-learn-title = Apprends le morpion en jouant : petites leçons pour débuter
page-learn-description = De petites leçons sur la grille, de ta première ligne à l’art de ne jamais perdre, puis le super morpion et le gomoku. Trois étoiles par leçon. Gratuit, sans compte.

page-guide = Guide
page-guide-title = Comment jouer au morpion : règles, commandes et score
page-guide-description = Les règles du morpion, toutes les commandes, le calcul du score, quatre erreurs courantes et les bons réflexes pour ne jamais perdre.

page-strategy = Stratégie
page-strategy-title = Stratégie du morpion : ouvertures, fourchettes et jeu parfait
page-strategy-description = La meilleure réponse à chaque ouverture, comment faire et déjouer une fourchette, le piège des coins opposés et le jeu parfait du minimax.

page-faq = FAQ
page-faq-title = FAQ du morpion : scores, jeu hors ligne et vie privée
page-faq-description = Où ton score est gardé, si l’on peut battre l’ordinateur, comment installer le jeu, et comment jouer au clavier ou avec un lecteur d’écran.

page-teachers = Enseignants
page-teachers-title = Le morpion en classe : trois séances avec leurs fiches
page-teachers-description = Des séances de 20 minutes pour ne jamais perdre et voir comment joue un ordinateur. Chacune a sa fiche corrigée. Gratuit et sans compte.

page-about = À propos
page-about-title = À propos de Morpion
page-about-description = Un petit jeu de morpion gratuit et libre, écrit en Rust. Sans compte, sans pub et sans pistage.

page-online = Jouer en ligne
page-online-title = Joue au morpion en ligne, entre amis ou contre quelqu’un de nouveau
page-online-description = Trouve un adversaire ou envoie un lien à tes amis, dans six jeux au choix. Avec ou sans chrono. Sans compte et sans tchat.

page-tournament = Tournoi
page-tournament-title = Organise un tournoi de morpion pour une classe ou un club
page-tournament-description = Un code sur le projecteur, et tout le monde joue en même temps. Classement en direct et podium, jusqu’à 500 joueurs. Gratuit, sans compte.

page-daily = Défi du jour
page-daily-title = Le défi de morpion du jour : trouve la victoire sûre
page-daily-description = Un défi par jour en super morpion, cinq à la suite ou morpion éphémère, de plus en plus dur du lundi au dimanche. Fais durer ta série, sans compte.
daily-sentence = Un nouveau chaque jour. Trouveras-tu comment gagner ?

page-analysis = Analyse

page-not-found-title = Page introuvable | Morpion
page-not-found-description = Il n’y a pas de page à cette adresse.

game-how-to-play = { $game } : comment jouer
game-analysis-heading = Analyse : { $game }
game-back = Retour au jeu « { $game } »

embed-title = Joue : { $game }
embed-new-tab = (s’ouvre dans un nouvel onglet)
embed-code = HTML pour ton propre site
