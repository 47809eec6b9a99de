## Any game

web-leave-title = このゲームを終了しますか？
web-leave-stop = やめる
web-leave-stay = 続ける
web-unfinished = 途中のゲームがあります
web-unfinished-end = 終わりにして新しく始める
web-change-setup = 設定を変える

## Picture cards

web-cards-count = 1から{ $most }までの整数を入力してください。
web-cards-deck-size = カード{ $cards }枚・{ $colors }色・絵柄{ $items }種類
web-cards-choose = カードを選ぶか、番号（1〜{ $last }）を入力
web-cards-number = カードの番号
web-cards-excluded = ヒントにより候補外
web-cards-missed = 残念！
web-cards-leave = 終わったラウンドは結果に残ります。

## Guess the number

web-number-status = 回数：{ $attempts }・理想：{ $ideal }
web-number-left = 残りの候補：{ $count }
web-number-sign = プラスとマイナスを切り替える
web-number-best = 最善の予想：{ $best }
web-number-leave = 答えは見られますが、得点は入りません。
web-number-formula = スコア ＝ 理想の回数 × 倍率 ÷ 回数（切り捨て）

## The daily challenge and practice

web-round-results = 結果を見る
web-home-run = 3回まちがえるまで続きます。問題はあなたの実力に合わせて変わります。
web-run-leave = ここまでの得点で、ゲームを終えます。
web-find-again = もう一度聞く
web-find-count = ことばの数
web-find-decks = 「かんたん」は身近なものが4枚。ほかは6枚で、むずかしいことばも出ます。
web-find-by-ear-help = ことばは読み上げるだけで、表示しません。その言語の音声がない端末では表示します。
web-host-face-down = ふせたカードを当てる
web-host-count-find-hint = 空欄なら10語です。
web-daily-leave = あとで続ける
web-daily-accounts = 今日のランキングに載るのは、アカウントのある人だけです。
web-daily-join = 作成またはログイン
web-daily-share = ネタバレなしでシェア
web-daily-copy = コピー
web-copied = コピーしました。
web-copy-by-hand = テキストを選択しました。ブラウザーのメニューからコピーしてください。
web-practice-leave = 残りの問題は、次の復習に持ち越されます。
web-practice-none = 今は復習する問題がありません
web-practice-none-advice = クイズや今日のチャレンジで間違えた問題が、ここに出てきます。正解した問題は、日をおいてまた出題されます。
