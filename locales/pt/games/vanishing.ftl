vanishing-name = Infinito
vanishing-twist = Sua quarta marca apaga a primeira.
vanishing-out-of-moves = Foram cem jogadas sem nenhuma linha.
vanishing-repeated = A mesma posição apareceu três vezes.
vanishing-going = A marca { $mark } do { square } vai sumir.
vanishing-gone = A marca { $mark } do { square } sumiu.
vanishing-cell-going = vai sumir

vanishing-sentence = Só três marcas para cada lado: a quarta apaga a mais antiga.
vanishing-title = Jogo da velha infinito: só três marcas para cada lado
vanishing-description = O jogo da velha em que sua quarta marca apaga a mais antiga, e o tabuleiro nunca enche. Jogue contra o computador ou com amigos.
vanishing-analysis-title = Jogo da velha infinito: revisão e análise
vanishing-analysis-description = Revise uma partida de jogo da velha infinito: veja quem estava ganhando, ache a jogada decisiva e teste as escolhas do computador.
vanishing-rule-three = Você só fica com três marcas. A mais antiga fica clarinha.
vanishing-rule-fourth = Quando você põe a quarta, a mais antiga some.
vanishing-tip-opening = Comece por uma lateral. Jogando sem errar, você vence.
vanishing-tip-oldest = Não conte com sua marca mais antiga. A casa destacada parece fazer uma linha, mas o X do canto superior esquerdo some antes.
