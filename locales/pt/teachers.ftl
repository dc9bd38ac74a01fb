sheet-print = Imprimir esta folha
sheet-answers = Respostas: dobre ou recorte esta parte

sheet-never-lose = Nunca perca
sheet-never-lose-lead = Circule cada casa que faz o que se pede. Pode haver mais de uma.
sheet-task =
    { $aim ->
        [win] Joga o lado { $mark }. Vença agora.
        [fork] Joga o lado { $mark }. Faça um garfo.
       *[safe] Joga o lado { $mark }. Não perca.
    }

sheet-minimax = Pense como um computador
sheet-minimax-lead = É a vez do lado X. Imagine um X em cada casa vazia e, depois, as melhores jogadas dos dois lados. Escreva ali +1 se o lado X vence, 0 se empata e −1 se o lado O vence. Circule o maior valor.

sheet-tournament = Meu torneio
sheet-tournament-lead = Preencha uma fileira depois de cada partida. Uma vitória vale 2 pontos, e um empate vale 1. Com pontos iguais, fica na frente quem tem mais vitórias.
sheet-question =
    { $sum ->
        [points] Você vence 4 partidas, empata 3 e perde 2. Quantos pontos você tem?
        [tie] Raposa tem 3 vitórias. Urso tem 2 vitórias e 2 empates. Quem está na frente?
       *[ways] Você tem 6 pontos depois de 4 partidas. Quais foram seus resultados? Ache os dois jeitos.
    }
sheet-answer =
    { $sum ->
        [points] 11 pontos.
        [tie] Raposa. Os dois têm 6 pontos, e Raposa tem mais vitórias.
       *[ways] 3 vitórias e uma derrota, ou 2 vitórias e 2 empates.
    }
