## Setting a game up

room-show-is-quiz = 「show」形式で遊べるのはクイズだけです。絵カードと数当ては全員で競います。
room-game-too-long = ルームの1ゲームで出せるのは{ $limit }問までです。
room-menu-too-long = ルームで使えるのは、一覧が{ $limit }項目までのデッキです。
room-bank-gone = このルームで使う問題集の1つが削除されています。問題を選び直してください。
room-all-seen = 選んだ問題は、このルームですべて出題済みです。別の問題を選ぶか、新しいルームを開いてください。
room-first-questions = このゲームでは問題集のうち{ $count }問を出します。残りは次のゲームで出題されます。
room-fewer-questions = 未出題の問題が足りないため、このゲームは{ $count }問です。
room-short-ladder = 未出題の問題が足りないため、賞金表の下の段を省きます。残りは{ $count }段です。
room-short-set = セット「{ $name }」は賞金表より短いため、下の段を省きます。問題は{ $count }問、賞金表は{ $rungs }段です。

## The host's next step

step-start = ゲームを始める
step-finger = 早押しを始める
step-seat = 勝者を席に呼ぶ
step-question = 次の問題を出す
step-race = 次のラウンドを始める
step-options = 選択肢を出す
step-clock = タイマーを開始
step-close-vote = 投票を締め切る
step-reveal = 正解を発表する
step-cheque = 獲得賞金を発表する
step-standings = 順位を発表する
step-podium = 表彰台を表示する
room-contestant-needed = ホットシートに座る挑戦者を選んでください。
room-lock-in-needed = 挑戦者のファイナルアンサーを待っています。
room-friend-needed = 友だちのアドバイスを待っています。
room-game-is-over = このゲームは終了しました。同じルームで次のゲームができます。

## Getting in

room-unknown = このコードのルームはありません。司会者の画面で確認してください。
room-not-its-console = 司会画面のリンクが正しくありません。
room-name-taken = その名前はこのルームですでに使われています。別の名前にしてください。
room-is-locked = このルームは参加を締め切っています。司会者に受付の再開を頼んでください。
room-is-full = このルームは満員です（定員{ $limit }人）。
room-has-ended = このルームは終了しました。
room-you-were-removed = 司会者の操作により、ルームから退出しました。
room-seat-elsewhere = あなたの席は別の画面で開かれています。
room-reconnect = 一時的にルームに接続できません。
room-damaged = このルームの保存データが壊れているため、続けられません。司会者はバックアップから復元するか、新しいルームを開いてください。
room-token-length = 席のトークンは{ $least }〜{ $most }文字にしてください。
room-host-only = それができるのは司会者だけです。
room-players-only = それができるのは参加者だけです。
room-owner-only = ネットワークに公開できるのはサーバーの管理者だけです。「hotseat admin owner-link」で表示される管理者用リンクを開いてください。
room-bank-not-for-hosting = この問題集は、持ち主以外はルームで使えない設定です（司会者には正解が見えるため）。
room-expires = { $date } まで保存されます。アカウントがあれば無期限です。
room-awaiting-host = 司会者の承認を待っています。このままお待ちください。
room-turned-away = 参加は承認されませんでした。

## Refusals

room-no-such-player = その名前の参加者はいません。
room-no-such-team = その名前のチームはありません。
room-no-such-set = その名前のセットはないか、問題が残っていません。
room-no-such-question = その問題はまだ出題されていません。
room-no-such-address = このパソコンのアドレスではありません。
room-is-paused = 一時停止中です。再開したらもう一度答えてください。
room-time-is-up = この問題は時間切れです。
room-not-an-option = それは選択肢にありません。
room-not-an-order = すべての選択肢を1回ずつ並べてください。
room-too-many-attempts = 予想できる回数を使い切りました。
room-too-many-questions = このルームは出題数の上限に達しました。新しいルームを開いてください。
room-team-count = チームは2〜{ $most }個にしてください。
room-extra-range = 制限時間は100〜{ $most }%で指定してください。
room-friend-unreachable = その人には電話できません。接続中の別の人を選んでください。
room-not-yours = この操作をする権限がありません。

## Answers

room-right-order = 正しい順番は{ $letters }です。
room-right-answers = { $letters }のどれも正解とします。
room-card-was = カードは「{ $card }」でした。
room-card-found = 当たりです。{ $points }点獲得。
room-card-missed = もう答えられません。カードはラウンドが終わると公開されます。
room-find-card = 引いたカードはどれ？
room-find-number = 数当て：{ $range }

## The server

help-public-url = 参加者がこのサーバーに接続するアドレス（リンクと QR コードに使う）
public-url-wanted = 「{ $typed }」は使えません。https://quiz.example.org のように、パスを含まないアドレスを指定してください。
room-game-lost = ルーム { $code } の進行中のゲームは復元できなかったため、終了しました。参加者と締め切った問題の結果はすべて残っています。（{ $cause }）

## A show’s own look

look-title-too-long = タイトルは{ $limit }文字までです。
look-media-gone = ロゴまたは音声の一部が見つからないか、ファイルの種類が違うため、使われません。次のゲームで選び直してください。
photo-too-many = 1つのルームに保存できる写真は{ $limit }枚までです。
