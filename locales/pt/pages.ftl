site-name = Jogo da Velha
site-description = Jogue contra o computador ou com amigos, e aprenda a nunca perder.
site-preview-alt = Um tabuleiro de jogo da velha ao lado das palavras “{ site-name }”
site-skip = Pular para o conteúdo
site-navigation = Principal
site-menu = Menu
site-language = Idioma
site-language-offline = Você precisa de conexão para abrir este idioma pela primeira vez.
site-waiting-turns = Esperando você:
door-games = Jogos
door-online = Online
door-puzzles = Desafios
door-learn = Aprender
more-games = Mais para jogar
site-install = Instalar o jogo
site-promise = Grátis. Sem conta, sem anúncios, sem rastreamento.
site-wrong-base = Este site foi exportado para ficar em { $base }, então não encontra seus arquivos aqui. Mova-o para lá ou exporte-o de novo com
update-ready = Há uma nova versão.
update-announcement = Há uma nova versão. Os botões “Recarregar” e “Mais tarde” vêm depois da navegação principal.
update-now = Recarregar
update-later = Mais tarde
fresh-install = Já jogava no Safari? Este app guarda um placar próprio. Salve um backup no Histórico, pelo Safari, e restaure-o aqui.
fresh-install-restore = Restaurar um backup
fresh-install-decline = Não, obrigado

page-games = Todos os jogos
page-games-title = Seis jogos da velha: clássico, Super Velha, tabuleiros grandes e mais
page-games-description = Jogo da velha clássico, Super Velha, gomoku, tabuleiros grandes, Infinito e Invertido. Grátis, sem conta e até sem internet.

page-puzzles = Desafios clássicos
page-puzzles-title = Desafios de jogo da velha: bloqueios, garfos e vitórias garantidas
page-puzzles-description = Desafios de jogo da velha, do fácil ao difícil: bloqueie uma linha, vença em duas jogadas, evite um garfo e vença em três. Grátis e sem conta.

page-practice =
    { $game ->
        [ultimate] Desafios do Super Velha
        [big] Desafios de cinco em linha
        [gomoku] Desafios de gomoku
       *[vanishing] Desafios do Infinito
    }
page-practice-title = { page-practice }: jogo da velha no seu nível
page-practice-description = { page-practice }: uma vitória garantida atrás da outra, em até { $longest } jogadas, com dicas e pontuação. Grátis e até sem internet.

page-history = Histórico
page-history-title = Seu histórico, seus totais e seu backup do jogo da velha
page-history-description = Revise suas últimas partidas, veja vitórias, empates e derrotas contra cada adversário e salve ou restaure um backup. Tudo fica no seu navegador.

page-learn = Lições
page-learn-title = Aprenda jogo da velha jogando: lições curtas para iniciantes
page-learn-description = Lições curtas no tabuleiro, de completar uma linha até nunca perder, e depois o Super Velha e o Gomoku. Ganhe três estrelas em cada uma. Grátis e sem conta.

page-guide = Guia
page-guide-title = Como jogar jogo da velha: regras, controles e placar
page-guide-description = As regras do jogo da velha, todos os controles, como funciona o placar, quatro erros comuns e os hábitos de quem nunca perde.

page-strategy = Estratégia
page-strategy-title = Estratégia do jogo da velha: aberturas, garfos e jogo perfeito
page-strategy-description = A melhor resposta a cada abertura, como fazer e impedir garfos, a armadilha dos cantos opostos e como o minimax joga sem errar.

page-faq = Dúvidas
page-faq-title = Dúvidas sobre o jogo da velha: placar, jogo offline e privacidade
page-faq-description = Onde seu placar fica salvo, se dá para vencer o computador, como instalar o jogo e como jogar com teclado ou leitor de tela.

page-teachers = Professores
page-teachers-title = Jogo da velha para professores: três aulas com folhas de atividades
page-teachers-description = Aulas de 20 minutos sobre como nunca perder e como um computador joga. Cada uma tem uma folha com respostas. Grátis e sem conta.

page-about = Sobre
page-about-title = Sobre o Jogo da Velha
page-about-description = Um jogo da velha pequeno, grátis e de código aberto, feito em Rust. Sem conta, sem anúncios e sem rastreamento.

page-online = Jogar online
page-online-title = Jogo da velha online, com amigos ou com alguém novo
page-online-description = Procure um adversário ou mande um link para alguém, em qualquer dos seis jogos. Com ou sem relógio. Sem conta e sem chat.

page-tournament = Torneio
page-tournament-title = Organize um torneio de jogo da velha para a turma ou o clube
page-tournament-description = Um código no projetor, e todo mundo joga ao mesmo tempo. Classificação ao vivo e pódio, para até 500 jogadores. Grátis e sem conta.

page-daily = Desafio do dia
page-daily-title = Desafio do dia do jogo da velha: ache a vitória garantida
page-daily-description = Um desafio por dia, de Super Velha, cinco em linha ou Infinito, cada vez mais difícil de segunda a domingo. Mantenha sua série, sem criar conta.
daily-sentence = Todo dia tem um novo. Você consegue achar a vitória?

page-analysis = Análise

page-not-found-title = Página não encontrada | Jogo da Velha
page-not-found-description = Não há nenhuma página neste endereço.

game-how-to-play = Como jogar: { $game }
game-analysis-heading = Análise: { $game }
game-back = Voltar ao jogo: { $game }

embed-title = Jogue: { $game }
embed-new-tab = (abre em outra aba)
embed-code = HTML para o seu site
