## The command line

help-host = ルームを開く（スマホやターミナルから参加できる）
help-host-listen = 待ち受けるアドレス（通常は 0.0.0.0:8080 でローカルネットワークに公開。使用中なら次の空きポート）
help-host-resume = このルームを、参加者とスコアを引き継いで一時停止の状態で開き直す
help-host-format = show は挑戦者1人が賞金に挑み、everyone（通常）は全員が同時に答える
help-host-game = 最初のゲーム（通常は quiz）。cards と number は全員での競争になる
help-host-questions = 出題数（問題、カード、数当て）
help-host-shuffle = 自分の問題集をシャッフルする（通常はファイルの順）
help-host-no-speed = 速さに関係なく、正解を満点にする
help-host-rehearse = リハーサルをする（問題は出題済みにならず、得点も残らない）
help-join = ルームに参加する
help-join-url = 司会者が表示しているリンク、または HOST:PORT/CODE
help-report = ルームの結果を、参加者別と問題別に表示する
help-report-code = ルームコード（省略するとルームの一覧を表示）
help-report-to = .csv または .xlsx ファイルに書き出す

## What everyone in a room is told

tell-lost = 接続が切れました。再接続しています……
tell-lobby = 次のゲーム：{ $game }
tell-show = ホットシート
tell-rehearsal = これはリハーサルです。得点は残りません。
tell-paused = ゲームは一時停止中です。
tell-unpaused = ゲームを再開します。
tell-timed = { $prompt }（残り{ $seconds }秒）
tell-no-question = 出題中の問題はありません。
tell-no-ladder = 賞金表を見られるのは、ホットシートの挑戦者だけです。
tell-finger = 早押しクイズ
tell-how-to-order = すべてのアルファベットを順番に入力してください（例：{ $example }）。
tell-media = この問題の画像や音声は、ステージ画面に出ます。
tell-media-described = ステージ画面：{ $description }
tell-void = この問題は無効です。誰の得点にもなりません。
tell-marked-again = 司会者がこの問題を採点し直しました。
tell-right = 正解者：{ $answered }人中{ $correct }人
tell-fastest = 速かった順：{ $names }
tell-fewest = 少ない回数で当てた順：{ $names }
tell-finisher = { $name }（{ $seconds }秒）
tell-total = 合計{ $score }点、現在{ $rank }位です。
tell-standings = 現在の順位
tell-final = 最終結果
tell-hot-seat = ホットシートに座るのは、{ $name }さんです！
tell-locks-in = { $name }さんは { $letter } でファイナルアンサー。
tell-contestant-right = 挑戦者の{ $name }さん、正解です！
tell-contestant-wrong = 挑戦者の{ $name }さん、残念。
tell-voting = 会場が投票しています。
tell-friends = どなたに電話しますか？ 参加者：{ $names }
tell-picking-friend = テレフォン：{ $name }さんが電話の相手を選んでいます。
tell-ringing = { $name }さんを呼び出しています……
tell-dips = ダブルディップ：{ $name }さんは2回まで答えられます。
tell-missed = { $letter } ではありません。{ $name }さんはもう1回答えられます。
tell-walks = { $name }さんはここで降ります。
tell-takes-home = { $name }さん、{ $prize }を獲得です。拍手！
tell-empty-handed = { $name }さん、今回は賞金なしでした。拍手！

## A player

seat-bad-link = 「{ $typed }」はルームのリンクではありません。司会者が表示しているリンクを指定してください（例：http://192.168.1.20:8080/join/BCDFGH）。
seat-unreachable = { $server } に参加できません：{ $cause }
seat-nobody-there = 接続を拒否されました。リンクが正しいか、司会者が Hotseat を起動しているかを確かめてください。
seat-silent = 応答がありません。司会者と同じネットワークにいるか確かめてください。
seat-no-rooms = ルームの応答ではありません（HTTP ステータス { $status }）。リンクを確かめてください。
seat-unreadable = { $server } からのデータを読み取れません。接続先の Hotseat のほうが新しい可能性があります。ブラウザーでリンクを開いてみてください。
seat-name-help = この名前はルームの全員に表示されます。Enter だけなら、かっこ内の名前になります。
seat-ask-back = { $name }さん本人なら、司会者に席を戻してもらえます。
seat-ask-back-prompt = 頼みますか？ (y/n)
seat-seated = 参加しました：ルーム { $code }、{ $name }さん。
seat-lobby = 司会者が始めるのを待っています。help で遊び方を表示、quit で退出します。
seat-prompt-waiting = 待機中
seat-prompt-vote = あなたの投票
seat-prompt-advise = あなたのアドバイス
seat-prompt-ring = 電話する人の名前
seat-not-now = 今は答えられる問題がありません。
seat-locked-in = 解答確定：{ $letters }
seat-taken-back = 司会者があなたの解答を取り消しました。
seat-no-answer = 解答はありませんでした。
seat-no-points = 前の解答は得点になりませんでした。
seat-vote = オーディエンスです！ { $name }さんのために投票してください。自分の解答とは別です。
seat-voted = { $letter } に投票しました。
seat-rung = 電話です！ { $name }さんが助けを求めています。
seat-advise-how = アルファベットを入力してください。自信があれば sure、勘なら guess を続けます（例：b sure）。
seat-hot-seat = アルファベットを入力すると解答が確定します。ライフラインの名前や ladder、help も入力できます。獲得賞金を持って降りるには walk と入力します。
seat-contestant-only = それができるのは挑戦者だけです。アルファベットを入力して一緒に答えましょう。
seat-walking = ここで降ります。賞金は変わりませんが、試しに答えることもできます。
seat-renamed = 名前が「{ $name }」になりました。
seat-team = あなたのチームは「{ $team }」です。ゲームの合間に「team 名前」で選べます：{ $teams }
seat-extra = あなたの制限時間は通常の{ $percent }%です。
seat-ended = 司会者がルームを終了しました。合計 { $score } 点、{ $rank }位でした。ありがとうございました！
seat-kept = 席は残っています。同じ名前でもう一度参加すると戻れます。
seat-help = 選択肢のアルファベット、カードの番号、予想した数を入力して Enter を押します。解答は変更できません。
    並べ替え問題では、すべてのアルファベットを入力します（例：b d a c）。
    記述式は答えをそのまま入力します（コマンドと同じ語は = の後に）。joker でジョーカーを使います。
    正解を最後に発表するラウンドでは、「change 3 パリ」で第3問の解答を変更できます。
    repeat で問題をもう一度表示、time で残り時間を表示、「team 名前」でチームを選びます。
    ホットシートでは、ライフラインの名前、ladder、walk（降りる）も使えます。
    quit で退出します。席とスコアは残りますが、ホットシートでは降りたことになります。

## The host

desk-code = ルームコード: { $code }
desk-join-at = 参加用リンク: { $url }
desk-or-at = 別のネットワークでは（address { $number }）: { $url }
desk-loopback = 参加できるのはこのパソコンだけです。スマホから参加するには、パソコンをネットワークに接続し、--listen 0.0.0.0:8080 を指定してください。
desk-stage = テレビに映すステージ画面: { $url }
desk-console = ブラウザーの司会画面（このリンクは人に見せないでください）: { $url }
desk-how = Enter でゲームが進みます。ほかの操作は help で確認できます。
desk-resumed-as-it-was = ルームは元のゲームを続けるため、ゲーム設定のオプションは使われていません。
desk-moved = 前回のアドレス { $address } は使えません。参加者には新しいリンクが必要です。
desk-prompt = Enter で「{ $step }」
desk-prompt-over = again（もう一度）、new quiz（別のゲーム）、end（終了）
desk-counted = { $count }・{ $prompt }
desk-answered = 解答済み：{ $expected }人中{ $answered }人
desk-votes = 投票数：{ $count }
desk-arrivals = 入室：{ $names }（参加者{ $count }人）
desk-players = 参加者：{ $count }人
desk-back = 再接続しました。
desk-lonely = まだ誰も参加していません。スマホでリンクが開けないときは：
    - スマホをモバイル通信ではなく、このパソコンと同じ Wi-Fi につないでください。
    - このパソコンのファイアウォールが通信を止めているかもしれません。プライベートネットワークで Hotseat を許可してください。
    - 学校、ホテル、ゲスト用の Wi-Fi は、端末同士の通信を遮断していることがあります。スマホのテザリングをオンにして、このパソコンと参加者をそこにつなぎ、address でリンクを表示してください。インターネットは不要です。iPhone のテザリングは12台までで、「互換性を優先」をオンにする必要があります。それより多いときは、余っているルーターを使ってください。
    スマホなしでも、「add 名前」で参加者を追加し、解答を代わりに入力できます。
desk-unknown = 「{ $typed }」というコマンドはありません。一覧は help で確認できます。
desk-usage = 入力例：{ $example }
desk-hands = hands に続けて、{ $letters } それぞれの人数を入力してください。
desk-skipped = 1問スキップしました。
desk-voided = この問題を除いて集計し直しました。
desk-unvoided = この問題を有効に戻しました。
desk-remarked = 新しい正解で集計し直しました。
desk-locked = 参加を締め切りました。新しい参加者は入れません。
desk-unlocked = ルームへの参加を受け付けています。
desk-speed-on = 速い解答ほど高得点になります。
desk-speed-off = 正解はすべて同じ得点になります。
desk-teams-off = 個人戦にしました。
desk-teams-shared = スマホ1台を1チームにしました。
desk-teams-average = 参加者をチームに分けました。チームの得点は平均点です。
desk-removed = 退出させました：{ $name }
desk-added = スマホなしで追加しました。解答は「enter 名前 b」で入力します。
desk-entered = { $name }さんの解答を入力しました：{ $answer }
desk-admitted = 参加を承認しました。
desk-refused = 参加を断りました。
desk-screening-on = 新しい参加者は承認待ちになります。「ask off」で全員を受け付けます。
desk-screening-off = 新しい参加者はそのまま入れます。
desk-waiting = 承認待ち（{ $count }人）：{ $names }。「admit」か「refuse」を入力してください（名前を省くと全員）。
desk-returning = { $name } さんが席に戻りたがっています。「admit { $name }」か「refuse { $name }」を入力してください。
desk-hint-how = この予想へのヒントは「hint { $name }」で表示できます。画面をほかの人に見られないようご注意ください。
desk-no-hint = { $name }さんへのヒントはありません。
desk-removed-together = { $count }人を退出させました。
desk-taken-back = 解答を取り消しました。
desk-renamed = 「{ $name }」を「{ $to }」に変更しました。
desk-assigned = { $name }さんを「{ $team }」に移しました。
desk-extra = { $name }さんの制限時間を通常の{ $percent }%にしました。
desk-reseated = このリンクを開いた人が、{ $name }さんの席を引き継ぎます: { $url }
desk-set = 次の挑戦者にはセット「{ $set }」を出題します。
desk-set-left = セット「{ $set }」：残り{ $left }問
desk-no-sets = このゲームにセットはありません。
desk-no-phone = スマホなし
desk-away = 未接続
desk-has-answered = 解答済み
desk-has-extra = 時間{ $percent }%
desk-ended-elsewhere = ルームは終了しました。quit で終了、reopen で再開します。
desk-resume = ルームは保存されています。続けるには：hotseat host --resume { $code }
desk-report = 結果を見るには：hotseat report { $code }（--to results.xlsx を付けると表計算ファイルになります）
desk-help =
    進行
      Enter                  プロンプトに表示された操作
      next                   最初または次の問題を出す
      reveal                 この問題をすぐ締め切る
      skip                   この問題を無効にして次へ
      pause, resume          一時停止、再開
      answer                 正解をここだけに表示
      repeat, time, clip     問題、残り時間、音声をもう一度
    採点
      void [N], unvoid [N]   直前の問題（またはレポートの N 番）を無効に、有効に
      remark [N] b           正解を変えて採点し直す
      back [NAME]            解答（名前なしなら挑戦者の解答）を取り消す
      clear NAME [= N]       直前の問題（または N 番）の解答を消す
      speed on, speed off    速さを得点に反映するか
    記述式、ラウンド、早押し
      accept, reject TEXT    その解答を書いた全員を正解に、不正解に
      display TEXT           その解答をステージに映す
      remark [N] = TEXT      記述式の正解を変える
      award NAME = -2 理由   加点、減点
      total NAME = 7 [N]     直前（または N 番）のラウンドの合計を入力
      joker NAME             次のラウンドでその人のジョーカーを使う
      wager NAME = 3         その人の賭け点を入力
      buzz NAME              その人のボタンを押す
      right, wrong           口頭の解答を判定する
      tiebreak               同点決勝を行う
    参加者
      players                全員とスコア
      kick NAME              退出させる
      kick-all NAME          同じアドレスの全員を退出させる
      kick-idle NAME         そのうち未解答の人だけ
      rename NAME = NEW      名前を変える
      extra NAME 150         制限時間を150%にする
      level NAME child       内蔵問題のレベルを個別に設定する
      add NAME               スマホなしの参加者やチームを追加
      enter NAME b           その人の解答を入力
      hint NAME              競争でのその人へのヒントを表示
      reseat NAME            別のスマホで席に戻るリンク
      free NAME              生徒の名前を別のスマホで選べるようにする
      scan FILE              写真から解答カードを読み取る
      teams Red, Blue        チーム戦にする（teams shared、teams off も可）
      team NAME = Red        チームを移す
      team-past NAME = Red   これまでの得点ごとチームを移す
      lock, unlock           新しい参加を止める、受け付ける
      ask on, ask off        新しい参加を承認制にする、やめる
      admit, refuse [NAME]   承認待ちの人を入れる、断る
      address [N]            リンクを表示、または N 番のアドレスに変更
    ホットシート
      pick NAME, set [NAME]  次の挑戦者とセットを選ぶ
      a-f, walk, ladder      代わりに解答する、降りる、賞金表を表示
      50, audience, phone    ライフライン（flip、expert、dip も）
      hands 3 12 0 5         挙手の人数で投票を締め切る
      ring NAME, advise b    電話をかける、そのアドバイスを入力
      simulate               会場や友だちの役をコンピューターに任せる
    終わり
      finish                 このゲームを終えて表彰する
      again, new quiz        次のゲーム（new show、cards、number も）
      end                    ルームを終了する
      quit                   ルームを残して終了（--resume で再開）

## A room's report. A table's name is also its sheet's, so it keeps to 31 characters.

report-players = 参加者別
report-questions = 問題別
report-answers = 解答一覧
report-teams = チーム別
report-hot-seat = ホットシート
report-team = チーム
report-percent = 正答率（%）
report-of-game = ゲーム{ $number }：{ $column }
report-number = 番号
report-question = 問題
report-question-points = 第{ $number }問
report-answer = 正解
report-spread = 選ばれた答え
report-void = 無効
report-attempts = { $count }回
report-code = コード
report-opened = 作成
report-no-rooms = まだルームはありません。「hotseat host」で開くことができます。
report-no-room = このデータベースにルーム「{ $code }」はありません。一覧は「hotseat report」で確認できます。
report-unknown-format = 「{ $file }」という名前では形式がわかりません。末尾を .xlsx か .csv にしてください。
report-failed = レポートのファイルを作れませんでした（{ $cause }）。
report-written = レポートを { $file } に書き出しました。

## Words to type; see word-quit. A host’s command is one word, since a name may follow it.

word-walk = walk, ウォーク, 降りる, おりる
word-team = team, チーム
word-sure = sure, 自信あり, 確実
word-guess = guess, 勘, たぶん
word-on = on, オン
word-off = off, オフ
word-shared = shared, 共有
word-quiz = quiz, クイズ
word-show = show, ショー
word-cards = cards, カード
word-number = number, 数当て
word-next = next, 次, 次へ, つぎ
word-reveal = reveal, 発表, 締切
word-skip = skip, スキップ
word-pause = pause, 一時停止
word-resume = resume, 再開
word-finish = finish, 表彰
word-end = end, 閉会, 解散
word-reopen = reopen, 再オープン
word-again = again, 再戦
word-new = new, 新規
word-answer = answer, 正解
word-clip = clip, 再生
word-void = void, 無効
word-unvoid = unvoid, 有効
word-remark = remark, 再採点
word-speed = speed, スピード
word-players = players, 参加者
word-kick = kick, 退場
word-kick-all = kick-all, 全員退場
word-kick-idle = kick-idle, 未回答退場
word-admit = admit, 承認
word-refuse = refuse, 拒否
word-ask = ask, 承認制
word-hint = hint, ヒント
word-add = add, 追加
word-rename = rename, 改名
word-extra = extra, 延長
word-enter = enter, 入力
word-back = back, 取消
word-reseat = reseat, 引き継ぎ
word-lock = lock, ロック
word-unlock = unlock, ロック解除
word-teams = teams, チーム戦
word-address = address, アドレス
word-pick = pick, 指名
word-set = set, セット
word-ring = ring, 呼び出し
word-advise = advise, 助言
word-hands = hands, 挙手
word-simulate = simulate, おまかせ

## The menus

menu-host = ルームを開く
menu-join = ルームに参加
menu-browser = ブラウザーで遊ぶ
menu-open = ブラウザーを開く
menu-host-about = テレビにショーを映して、みんながスマホで参加します。準備はブラウザーで行います。同じネットワークのスマホから開けるのはルームだけです。ネットワークへのアクセスを求められたら、許可してください。
menu-teach = 授業で使う
menu-teach-about = 名簿を貼り付けて、スマホや印刷したカードでクイズを行い、宿題を出し、成績を記録します。操作はブラウザーで行います。同じネットワークのスマホから開けるのは、ルームと宿題だけです。
menu-browser-about = 同じゲームを、絵と音付きで遊べます。このパソコンからのみ開けます。
menu-join-about = 司会者が表示しているリンクを入力するか、貼り付けてください（例：192.168.1.20:8080/join/BCDFGH）。
menu-join-prompt = ルームのリンク
menu-link = ブラウザーが開かないときは、このリンクを開いてください（1回限り）: { $url }
menu-keep-open = 遊んでいる間は、このウィンドウを開いたままにしてください。Ctrl+C で終了します。
word-clear = clear, 消去
word-team-past = team-past, チーム訂正
desk-cleared = { $name }さんの解答を消しました。
word-free = free, 解放
word-scan = scan, 読み取り

## A show’s own look, and levels

help-quiz-level = 内蔵問題のレベル。child は6〜9歳、junior は10〜13歳（通常は adult）
help-host-title = ステージ、スマホ、小切手に表示するタイトル
help-host-theme = 配色。bright は教室のプロジェクター向き（通常は studio）
help-host-logo = タイトルと一緒に表示するロゴや写真
word-level = level, レベル
desk-level = { $name }さんのレベルを { $level } にしました。内蔵問題だけのゲームで有効です。
