ultimate-name = Super Velha
ultimate-twist = Sua casa decide o próximo tabuleiro.
ultimate-aim = Ganhe três tabuleiros em linha.
ultimate-won = Três tabuleiros formam { $lines }.
ultimate-drawn = Todos os tabuleiros fecharam, e ninguém tem três em linha.
ultimate-must-play = { player-first } deve jogar no tabuleiro { small-board }.
ultimate-free-choice = { player-first } pode jogar em qualquer tabuleiro aberto.
ultimate-threatens = O { mark-name } ameaça vencer no tabuleiro { $boards }.
ultimate-cell-won = tabuleiro ganho pelo { mark-name }
ultimate-cell-drawn = tabuleiro empatado
ultimate-describe =
    { $opponent ->
        [1] Mal percebe quando pode ganhar um tabuleiro.
        [easy] Não olha para onde manda você.
        [3] Vê quando você vai vencer, mas planeja pouco.
        [casual] Sabe se uma jogada é boa ou ruim.
        [5] Pensa um pouco à frente.
        [sharp] Planeja algumas jogadas à frente.
        [7] Planeja várias jogadas à frente.
        [8] Planeja muito à frente.
        [9] Quase não deixa passar nada.
       *[master] Pensa cerca de um segundo por jogada.
    }

ultimate-sentence = Nove tabuleiros em um, e cada jogada decide onde o outro lado deve jogar.
ultimate-title = Super jogo da velha: nove tabuleiros em um
ultimate-description = No Super jogo da velha, cada jogada manda o outro lado para um dos nove tabuleiros pequenos. Jogue contra o computador, em dez níveis, ou com amigos.
ultimate-analysis-title = Super jogo da velha: revisão e análise
ultimate-analysis-description = Revise uma partida de Super jogo da velha: veja quem estava ganhando, ache a jogada decisiva e teste as escolhas do computador.
ultimate-rule-sends = Sua casa escolhe o tabuleiro do adversário: a superior direita o manda para o superior direito.
ultimate-rule-board = Três em linha ganham um tabuleiro. Caiu em um já ganho ou cheio? Jogue onde quiser.
ultimate-rule-round = Três tabuleiros pequenos em linha vencem a partida.
ultimate-tip-free-choice = Pense antes de dar escolha livre. A casa destacada aponta para um tabuleiro fechado, então o lado O poderia jogar em qualquer lugar.
ultimate-tip-sending = Olhe para onde você manda o adversário. A casa destacada daria ao lado X o tabuleiro que completa uma fileira.
ultimate-tip-lining-up = Busque tabuleiros alinhados. O lado X tem dois na fileira do meio, e a casa destacada ganha o terceiro.
