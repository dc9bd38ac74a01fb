opponent =
    { $opponent ->
        [easy] Fácil
        [casual] Casual
        [rulebook] Certinho
        [sharp] Esperto
        [perfect] Perfeito
        [master] Mestre
        [1] Mirim
        [3] Tímido
        [5] Ligeiro
        [7] Valente
        [8] Mago
       *[9] Rei
    }
opponent-describe =
    { $opponent ->
        [easy] Só pensa na própria jogada.
        [casual] Pensa também na sua resposta.
        [sharp] Pensa três jogadas à frente.
       *[master] Nunca erra.
    }
opponent-matched = No meu nível
opponent-matched-describe = Fica mais difícil quando você vence e mais fácil quando você perde.
opponent-strength = Nível { $rank } de { $all }.
opponent-button = Adversário: { opponent }. Você joga com o { mark-name }
opponent-levels = Do mais fácil ao mais difícil
opponent-sides = Seu lado
opponent-side = Lado { $mark }
offer-too-easy = Fácil demais?
offer-too-hard = Difícil demais?
offer-try = Tente o { opponent }
offer-only-draws = Só empates?
offer-try-game = Tente { $game }

turn =
    { $player ->
        [you] Sua vez.
        [computer] Vez do computador.
       *[name] Vez { player-of }.
    }
result-win =
    { $player ->
        [you] Você venceu!
        [computer] O computador venceu.
        [X] Vitória do lado X!
        [O] Vitória do lado O!
       *[name] { $player } venceu!
    }
result-draw = Deu empate.
play-you-against = Você é o { mark-name }, contra o { opponent }.
play-again =
    { $by ->
        [keys] Aperte Enter para jogar de novo.
       *[touch] Toque no tabuleiro para jogar de novo.
    }
play-off-the-record = Com ajuda, esta partida não entra nas estatísticas.
play-can-restore = “Desfazer” traz de volta sua partida inacabada.
play-retry-begun = Isto é um treino. O placar não muda.
play-retry-ended = Foi um treino, então o placar não muda.
play-linked = Partidas de um link não entram nas estatísticas.
play-helped = Você teve ajuda, então não vale nas estatísticas.
play-started = Nova partida.
play-undone =
    { $moves ->
        [one] Uma jogada foi desfeita.
       *[other] Sua jogada e a resposta foram desfeitas.
    }
play-restored = Sua partida voltou.
play-hint = Dica.
play-seeking-hint = Procurando uma boa jogada…
play-tally = Placar: lado X { $x }, lado O { $o }, empates { $draws }.
play-score-against = Contra { opponent }: vitórias { $wins }, derrotas { $losses }, empates { $draws }.
play-score-reset = Placar zerado.
play-praise = Mandou bem!
play-first-win = Sua primeira vitória contra o { opponent } vale um carimbo!
play-first-draw = Ninguém vence o { opponent }, então este empate vale um carimbo!
play-lapse = { mark-name } errou na jogada { $number } (pontos). Tente o anel liso.

refused-wait = Espere um pouco.
refused-round-over = A partida acabou.
refused-nothing-to-undo = Nada para desfazer.
refused-taken = Já há uma marca { $mark } { place-at }.
refused-other-board = A última jogada mandou o { mark-name } para o tabuleiro { small-board }. Jogue lá.
refused-closed = O tabuleiro { small-board } está fechado. Escolha um aberto.

mode-switch = Quem joga
mode-computer = Computador
mode-two-players = 2 jogadores
mode-online = Online
card-name =
    { $player ->
        [you] Você
        [computer] Máquina
        [X] Jogador X
        [O] Jogador O
       *[name] { $player }
    }
score = Placar
score-wins = Vitórias { mark-alone }
score-draws = Empates
score-won = Vitórias
score-lost = Derrotas
score-drawn = Empates
score-streak = Série
score-unbeaten = Sem perder
score-best = Recorde
score-opponent = Adversário
record-title = Você contra o computador
record-all-rounds = Todas as partidas
record-reset = Zerar placar
record-reset-question = Zerar o placar?
record-reset-consequence = Todas as contagens e séries deste jogo voltam a zero, e a pontuação dele recomeça. Não dá para desfazer.

match-title = Duelo
match-wins = Vitórias
match-length = Até { $target }
match-length-legend = Vence quem chegar a
match-length-choice =
    { $target ->
        [one] { $target } vitória
       *[other] { $target } vitórias
    }
match-name-field = Nome do { mark-name } (opcional)
animal =
    { $face ->
        [bear] Urso
        [cat] Gato
        [dog] Cão
        [fish] Peixe
        [fox] Raposa
        [frog] Sapo
        [lion] Leão
        [mouse] Rato
        [panda] Panda
       *[rabbit] Coelho
    }
match-animal-field = Bicho do { mark-name }
match-no-animal = Sem bicho
match-start = Começar duelo
match-save = Salvar mudanças
match-start-again = Recomeçar do 0 a 0
afresh-question = Recomeçar do 0 a 0?
afresh-consequence = Os dois cartões voltam a zero. As partidas continuam no Histórico.
afresh-button = Recomeçar
match-end = Encerrar este duelo
match-end-question = Encerrar este duelo?
match-end-consequence = Ninguém vence, e o placar dele se perde. As partidas continuam no Histórico.
match-ended = O duelo foi encerrado.
match-target-refused = { $name } já tem essas vitórias, então o duelo continua até { $target }.
match-won = { $name } venceu o duelo!
match-rematch =
    { $by ->
        [keys] Aperte Enter para a revanche.
       *[touch] Toque no tabuleiro para a revanche.
    }
match-score = Duelo até { $target }: { $x } { $x-wins }, { $o } { $o-wins }.
