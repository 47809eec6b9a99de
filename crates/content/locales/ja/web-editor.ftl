## The editor's first page

editor-lead = お手持ちの表計算ファイルを入れるだけで、クイズとして遊べます。
editor-account-needed = 自分の問題・デッキ・賞金表・クラスを保存するにはアカウントが必要です。名前とパスワードだけで作れ、メールアドレスはいりません。
editor-account = アカウント作成・ログイン
editor-owner-hint = このサーバーを起動した方は、管理者用リンクを開けばそのまま使えます。リンクは「hotseat admin owner-link」で表示できます。
editor-tabs = 編集するもの
editor-banks = 問題集
editor-decks = デッキ
editor-ladders = 賞金表
editor-template = 表計算のひな形
editor-new-bank = 空の問題集を作る
editor-own-banks = 自分の問題集
editor-shared-banks = ほかの人が公開した問題集
editor-question-count = { $count }問
editor-private = 非公開
editor-shared = 公開中（プレイ可）
editor-shared-hosting = 公開中（プレイ・司会可）
editor-play-only = プレイのみ

## Anywhere in the editor

editor-name = 名前
editor-create = 作成
editor-save = 保存
editor-saved = 保存しました。
editor-delete = 削除
editor-deleted = 削除しました。
editor-no-undo = 元に戻すことはできません。
editor-restorable = 30日以内なら、「問題をつくる」の「最近削除したもの」から元に戻せます。
editor-removed = 最近削除したもの
editor-restore = 元に戻す
editor-erase = 完全に消去：{ $name }
editor-conflict = 別の場所で変更されています
editor-conflict-advice = 開いたあとに、別のタブかブラウザーで変更されました。現在の内容は次のとおりです。
editor-keep-theirs = 自分の変更を破棄する
editor-keep-mine = 自分の変更で上書きする
editor-unsaved = 未保存の変更あり
editor-discard = 変更を破棄
editor-discard-warning = ここで変更した内容は失われます。
editor-keep-editing = 編集を続ける
editor-not-set = 指定なし
editor-play = 遊ぶ
editor-play-named = { $name }で遊ぶ
editor-open-game = 途中のゲームがあります
editor-open-game-advice = 「{ $name }」で遊ぶ前に、そのゲームを最後まで続けるか、やめてください。
editor-quit-and-play = やめてこちらで遊ぶ

## Importing

editor-drop-bank = 問題ファイルを選ぶか、ここにドロップ
editor-drop-bank-hint = Excel、Word、CSV、テキストなど。画像や音声も一緒にどうぞ。Kahoot、Blooket、Quizizz、Gimkit 用のシートはそのまま使えます。
editor-sending = ファイルを送信中…
editor-reading = ファイルを読み込み中…
editor-imported = { $read }問を読み込みました。スキップした行：{ $skipped }
editor-taken = 同じ名前があります
editor-taken-advice = 「{ $name }」はすでにあります。置き換えると、ここで編集した分も含めて、今の内容はなくなります。
editor-replace = 置き換える
editor-other-name = または別の名前を付ける
editor-keep-both = 両方残す
editor-ambiguous = どれが正しいですか？
editor-ambiguous-advice = このファイルは複数の読み方ができます。意図した正解を選んでください。
editor-answers-text = 選択肢の文字
editor-answers-one = 記号、または1から数えた番号
editor-answers-zero = 0から数えた番号
editor-row = { $line }行目
editor-sheet-row = { $sheet }の{ $line }行目
editor-row-skipped = { $place }：スキップ
editor-rows-to-check = 確認が必要な行：{ $count }
editor-dismiss = この注意を消す
editor-dismiss-all = すべて消す

## A bank

editor-thin = 標準の賞金表には問題が足りません
editor-whole-bank = すべて
editor-rename = 名前を変更
editor-share = 公開
editor-share-play = ほかの人もプレイできる
editor-share-meaning = このサイトを開ける人は、ゲストも含めて誰でもプレイでき、答えたあとに正解を見られます。一覧の表示、編集、書き出しはできません。
editor-share-host = ほかの人もルームで出題できる
editor-share-host-meaning = 司会者は、すべての問題と正解を読んだり印刷したりできます。テストや大会ではオフのままにしてください。
editor-unshare-meaning = この問題集でゲームを始められるのは、あなただけになります。
editor-export = 書き出す
editor-export-xlsx = 表計算ソフトでの編集用です。画像と音声も入ります。
editor-export-csv = 文字だけの形式です。画像と音声は名前だけが入り、ここに取り込み直すと元どおりになります。
editor-export-gift = 1言語のみ（翻訳があればこのページの言語）。並べ替え問題、セット、制限時間は入りません。
editor-export-json = すべての内容を保存できます。バックアップや、別の Hotseat への移行に使えます。
editor-delete-bank = 問題集を削除
editor-delete-bank-warning = 「{ $name }」とその問題をすべて削除します。獲得したスコアは残ります。
editor-questions = 問題
editor-empty = まだ問題がありません。
editor-write = 問題を書く
editor-pages = 問題のページ
editor-previous = 前へ
editor-next = 次へ
editor-showing = { $count }問中 { $first }〜{ $last }
editor-go-to = 問題番号へ移動
editor-go = 移動
editor-tier-tag = 難易度 { $tier }
editor-set-tag = セット：{ $set }
editor-edit = 編集
editor-edit-question = 第{ $number }問を編集
editor-up = 第{ $number }問を上へ
editor-down = 第{ $number }問を下へ
editor-move-question = 第{ $number }問の位置を指定
editor-new-position = 移動先（1〜{ $count }）
editor-move = 移動する
editor-moved = { $number }番目に移動しました。
editor-delete-question = 第{ $number }問を削除

## A question

editor-kind = 問題の種類
editor-original = 原文
editor-written-in = 原文の言語
editor-translate = 翻訳を追加：{ $language }
editor-remove-translation = 翻訳を削除
editor-question = 問題文
editor-explanation = 解説（解答のあとに表示）
editor-options = 選択肢（正解に印を付ける）
editor-items = 項目（正しい順に）
editor-options-translated = 選択肢（空欄は原文のまま）
editor-option = 選択肢 { $option }
editor-option-is-right = { $option } が正解
editor-option-up = 選択肢 { $option } を上へ
editor-option-remove = 選択肢 { $option } を削除
editor-option-add = 選択肢を追加
editor-choose-right = 正解の選択肢に印を付けてください。空欄は正解にできません。
editor-details = 詳細（任意）
editor-tier = 難易度
editor-tier-hint = 1 がいちばん簡単です。難しい問題ほど後半に出ます。
editor-category = ジャンル
editor-set = セット
editor-set-hint = 同じセット名の問題は、並び順どおりにまとめて遊べます。
editor-media = 画像・音声（任意）
editor-drop-media = 画像や音声を添付
editor-drop-other-media = 別の画像や音声を選ぶ
editor-still-sending = 画像または音声を送信中です。表示されてから保存してください。
editor-attached = 添付しました。説明を入力してください。
editor-description = 説明
editor-description-hint = 画像や音声を見たり聞いたりできない人のための説明です。答えがわからないように書いてください。
editor-remove-media = 添付を外す
editor-save-and-next = 保存して次を書く

## Decks

editor-my-decks = 自分のデッキ
editor-decks-lead = 好きな色と絵柄の絵カードで遊べます。
editor-drop-deck = デッキのファイルを選ぶか、ここにドロップ
editor-drop-deck-hint = 1行に1枚、色と品物を書いたテキストか表計算ファイルです（例：「赤, 箱」）。
editor-card-count = { $count }枚
editor-colors = 色
editor-deck-items = 絵柄
editor-delete-deck = デッキを削除
editor-picture-deck = 写真や絵からデッキを作る
editor-picture-deck-hint = ファイル名を「りんご.jpg」のように、そのことばにしてください。よく使うことばには、はじめから絵があります。
editor-picture-deck-name = 絵カード { $number }
editor-add-pictures = 絵を追加

## Ladders

editor-my-ladders = 自分の賞金表
editor-ladders-lead = 好きな賞品をかけてクイズで遊べます。自分の問題で使うには、問題集のページで賞金表を選びます。
editor-new-ladder = 賞金表を作る
editor-edit-ladder = 賞金表を編集
editor-delete-ladder = 賞金表を削除
editor-ladder-summary = 全{ $count }問、最高 { $top }
editor-ladder-taken = 「{ $name }」という賞金表はすでにあります。別の名前にしてください。
editor-start-from = もとにする賞金表
editor-classroom = 教室
editor-classroom-prizes =
    みんなの拍手
    シール
    えんぴつ
    給食のおかわり券
    宿題なし
editor-currency = 通貨の記号や単位（¥、円 など）
editor-prizes = 賞品（第1問から順に）
editor-prizes-hint = 金額を小さい順に書くか、賞品の名前を書きます。旗に印を付けると保証ラインになり、その先で間違えても賞品が残ります。表計算ソフトの列を貼り付けることもできます。
editor-prize = 第{ $number }問の賞品
editor-rung-milestone = 第{ $number }問を保証ラインにする
editor-rung-remove = 第{ $number }問の段を削除
editor-rung-add = 段を追加
editor-preview = プレビュー
editor-as-it-stood = ファイルの内容
editor-choose = 第{ $number }問を選択
editor-choose-all = 表示中のすべて
editor-choose-none = 選択を解除
editor-chosen = { $count }問を選択中
editor-move-chosen = まとめて移動
editor-delete-chosen = 選択した問題を削除
editor-column = { $number }列目
editor-column-also = 別解
editor-column-none = 読まない
editor-column-option = 選択肢
editor-column-wrong = 誤答
editor-drawn = 表示のされ方
editor-export-zip = CSV と画像、音声を1つのファイルにまとめます。
editor-found = { $count }問見つかりました
editor-found-many = 最初の{ $count }問を表示しています。語を足して絞り込んでください。
editor-search = 検索
editor-search-label = 問題を探す
editor-mend = 直す
editor-mend-row = { $place }を直す
editor-mend-title = 問題を直す
editor-more-notes = さらに表示（{ $count }件）
editor-paste = 貼り付けて読み込む
editor-pasted = 貼り付けた問題
editor-paste-example = 1. 赤い惑星は？
    A) 金星
    B) 火星
    正解：B
    2. 「こころ」の作者は？
    正解：夏目漱石
editor-paste-read = 読み込む
editor-type-deck = カードを入力する
editor-typed-deck = カード
editor-type-deck-example = 赤 箱
    青 犬
    黄色 家
editor-reading-title = 読み取り結果
editor-reading-open = 読み取り方を確認
editor-reading-hint = 列の内容が違うときは、見出しを変えてください。
editor-reading-table = ファイルの最初の行
editor-reading-header = 1行目は見出し
editor-reading-answers = 正解の書き方
editor-reading-mark = 正解の選択肢の印
editor-reading-asked = 出題のされ方
editor-reading-accept = この内容で読み込む
editor-repeated = 「{ $option }」が2つあります。
editor-seconds = 制限時間（秒）
editor-seconds-hint = 全員で答えるときの制限時間です。空欄なら通常の時間になります。
editor-shared-by = { $name }さんの問題集
editor-prize-column = 賞品
