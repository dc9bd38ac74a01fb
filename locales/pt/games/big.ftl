big-name = Tabuleiros grandes
big-name-with-board =
    { $line ->
        [4] Quatro em linha, { $size }×{ $size }
       *[5] Cinco em linha, { $size }×{ $size }
    }
big-twist =
    { $line ->
        [4] Quem faz quatro em linha vence.
       *[5] Quem faz cinco em linha vence.
    }
big-won = A linha vai de { $from } a { $to }.
big-threatens = O { mark-name } ameaça vencer em { $places }.
big-describe =
    { $opponent ->
        [1] Monta as linhas dele e quase não olha as suas.
        [easy] Muitas vezes não vê as suas linhas.
        [3] Bloqueia uma quadra, mas não pensa à frente.
        [casual] Nunca deixa passar uma vitória ou um bloqueio.
        [5] Pensa também na sua resposta.
        [sharp] Prevê os seus garfos e arma os dele.
        [7] Planeja algumas ameaças à frente.
        [8] Planeja muitas ameaças à frente.
        [9] Quase não deixa passar nada.
       *[master] Pensa cerca de um segundo por jogada.
    }

big-sentence = Quatro ou cinco em linha, em tabuleiros de 4×4 até 15×15.
big-title = Jogo da velha grande: quatro ou cinco em linha, de 4×4 a 15×15
big-description = Jogue quatro em linha em 4×4, 5×5 ou 6×6, ou cinco em linha (gomoku) em 10×10 ou 15×15. Contra o computador, em dez níveis, ou com amigos.
big-analysis-title = Jogo da velha grande: revisão e análise
big-analysis-description = Revise uma partida de jogo da velha grande: veja quem estava ganhando, ache a jogada decisiva e teste as escolhas do computador.
big-rule-line =
    { $line ->
        [4] Vence quem faz quatro ou mais em linha, na fileira ou na coluna.
       *[5] Vence quem faz cinco ou mais em linha, na fileira ou na coluna.
    }
big-rule-diagonal = Na diagonal também vale.
big-tip-open-four = Não dá para parar uma quadra com as duas pontas livres. O lado X faz uma em qualquer das duas casas destacadas.
big-tip-open-three = Por isso, bloqueie logo um trio aberto. Se o lado O fizer o próprio trio aqui, o lado X estará uma jogada à frente.
big-tip-two-threes = Faça dois trios abertos com uma só marca. O adversário só consegue bloquear um deles.
