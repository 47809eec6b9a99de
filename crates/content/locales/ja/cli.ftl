## --help

help-about = クイズショー、絵カード、数当ての3つのゲームで遊べます。コマンドを省くとメニューが開きます。
help-examples =
    例：
      hotseat quiz --bank questions.csv
      hotseat cards --deck my-cards.txt --rounds 3
      hotseat number --range "1, 1000" --lang ja
help-heading-usage = 使い方
help-heading-commands = コマンド
help-heading-options = オプション
help-heading-everywhere = どのコマンドの前後でも使えるオプション
help-help = ヘルプを表示する
help-version = バージョンを表示する
help-lang = 使う言語（プレイヤーの設定やシステムの言語より優先）
help-player = 遊ぶ人の名前
help-seed = 乱数を固定する。シードとデータが同じなら同じゲームになる（ランキング対象外）
help-plain = スクリーンリーダーやスクリプト向けのラインモード（HOTSEAT_PLAIN=1 でも可）
help-data-dir = プレイヤーとスコアを保存するフォルダー（HOTSEAT_DATA_DIR でも可）
help-database = データフォルダー内のデータベースの代わりに使う postgres:// の URL か SQLite ファイル（HOTSEAT_DATABASE でも可）
help-force = 同じ名前のファイルがあれば置き換える
help-json = JSON で出力する（どの言語でも同じ内容）
help-answers = ファイルの正解の書き方があいまいなときの読み方：選択肢の文字列、1から数えた番号、0から数えた番号のいずれか

help-quiz = クイズで遊ぶ
help-quiz-bank = 問題ファイル、取り込んだ問題集、または builtin（複数回指定可）
help-quiz-category = このジャンルだけから出題する（複数回指定可）
help-quiz-without = このジャンルを除く（複数回指定可）
help-quiz-set = 問題集のこのセットを、書かれた順に出題する
help-quiz-rules = 賞金表、制限時間、ライフラインの設定：プリセットかルールファイル
help-quiz-timer = 全問共通の制限時間、または制限なし

help-cards = 絵カードで遊ぶ
help-cards-mode = テストモードでは、デッキの中身と引いたカードを表示する
help-cards-deck = デッキのファイル、または内蔵デッキ
help-cards-rounds = 引くカードの枚数
help-cards-tries = 1枚あたりのチャンスの回数。1回目で当てたときの得点にもなる（通常は { $usual }）
help-cards-hints = 外れたとき、色か絵柄が合っていたかを知らせる

help-number = 数当てで遊ぶ
help-number-range = 範囲の両端（例："1, 100"）
help-number-coach = 遊びながら二分探索を学ぶ（ランキング対象外）

help-scores = ハイスコアを表示する、または取り込む
help-scores-quiz = 最後に遊んだクイズのランキング
help-scores-cards = 最後に遊んだ絵カードのランキング
help-scores-number = 数当てのランキング
help-scores-import = Python 版の数当てゲームの top5.json からスコアを追加する
help-scores-boards = このゲームのランキングを一覧表示する
help-scores-board = 一覧のこの番号のランキングを表示する
help-scores-limit = 表示する件数（通常は10件、JSON では100件）
help-history = 終了したゲームを新しい順に表示する（--player で絞り込み可）
help-history-limit = 表示する件数（通常は20件、JSON では全件）

help-settings = プレイヤーの保存済みの設定を表示、変更する
help-settings-language = プレイヤーの言語（auto はシステムに合わせる）
help-settings-line-mode = このプレイヤーでは常にラインモードを使う
help-settings-timer = プレイヤーのクイズの制限時間（auto はルールに合わせる）

help-deck = デッキのファイルを扱う
help-deck-check = デッキのファイルの読み取り結果や問題点を表示する
help-bank = 問題集を扱う
help-bank-check = 問題ファイルや問題集の読み取り結果と不備を表示する

## Wrong usage

usage-unknown = 「{ $name }」というコマンドやオプションは、ここでは使えません。
usage-bad-value = { $flag }：{ $problem }
usage-no-value = { $flag } には値が必要です。
usage-missing = 必要な指定がありません：{ $name }
usage-conflict = { $flag } と { $other } は同時に使えません。
usage-not-unicode = Unicode の文字列として正しくない引数があります。
usage-unreadable = コマンドラインの { $flag } の部分を読み取れません。
usage-one-of = 「{ $typed }」は使えません。次の中から選んでください：{ $choices }。
usage-seed = シードには 0～{ $most } の整数を指定してください。
usage-did-you-mean = { $meant } の間違いではありませんか？
usage-see-help = --help を付けると、使い方を確認できます。

## --help for banks

help-bank-rules = チェックに使う賞金表（通常は kbc）
help-bank-import = 問題ファイルに名前を付けて取り込む。同じファイルをもう一度取り込むと更新される
help-bank-replace = 同じ名前の問題集があれば、別のファイルから取り込んだものや編集済みのものでも置き換える
help-bank-restore = 過去30日間に削除または置き換えをした問題集や問題を元に戻す
help-bank-restore-which = 問題集の名前、または一覧の番号（省略すると一覧を表示）
help-bank-name = 問題集の名前（通常はファイル名）
help-bank-list = 問題集の一覧を表示する
help-bank-remove = 取り込んだ問題集を削除する
help-bank-export = 問題集をファイルに書き出す
help-bank-to = 書き出すファイル。形式は拡張子（.xlsx、.csv、.gift、.json）で決まる
help-bank-new = 記入用の表計算ファイルを作る
help-bank-new-file = 作成するファイル（通常は questions.xlsx）
help-bank-fetch = 問題をダウンロードして問題集にする
help-opentdb = Open Trivia DB から（英語、CC BY-SA 4.0）
help-opentdb-amount = 問題数（通常は200）
help-opentdb-category = このジャンルだけを取得する
help-opentdb-difficulty = この難易度だけを取得する
help-opentdb-name = 追加先の問題集（通常は opentdb）
help-opentdb-url = https://opentdb.com の代わりに使うミラー

## --help for the daily challenge and players

help-resume = 最後に中断したゲームを再開する
help-daily = 今日のチャレンジ（10問、1回だけ）に挑戦する
help-practice = 間違えた問題を復習する
help-run = 3回まちがえるまで、レーティングに合わせた問題に答える
help-quiz-region = どの地域のご当地問題を出すか。world は「なし」（通常は、日本語なら日本、ヒンディー語ならインド、英語ならなし）
help-cards-find = かるたで遊ぶ。この言語で出る言葉の絵札を取る
help-host-by-ear = ステージは言葉を表示せず、読み上げるだけにする
help-host-pub-night = 内蔵問題だけでクイズ大会を開く（絵、○×、曲当て、記述、近い数）
help-scores-run = 「ライフ3つ」のハイスコア
help-scores-find = かるたのハイスコア
level-earned-command = レベルを上げるには：hotseat settings --level { $code }
help-scores-daily = 直近の「今日のチャレンジ」のランキング
help-stats = プレイ回数、最高記録、正答率、傾向を表示する
help-players = プレイヤーの追加、切り替え、名前の変更、書き出し、削除をする
help-player-list = プレイヤーの一覧を表示する
help-player-add = プレイヤーを追加して切り替える
help-player-switch = いつものプレイヤーを切り替える
help-player-rename = スコアを残したまま名前を変える
help-player-export = プレイヤーの記録をすべて JSON で出力する
help-player-to = このファイルに書き出す
help-player-delete = プレイヤーとそのスコアをすべて削除する
help-player-yes = 削除を実行する

## Completions and the man page

help-completions = シェルでコマンドを補完するスクリプトを出力する
help-man = man ページを出力する
man-summary = クイズショー、絵カード、数当て
man-name = 名前
man-description = 説明
man-environment = 環境変数
man-files = ファイル
man-status = 終了ステータス
man-same-as = { $flag } と同じです。両方あればオプションを優先します。
man-locale = --lang もプレイヤーの設定もないときの言語です。
man-no-color = 空でない値を設定すると、色を使いません。
man-term = 値が dumb ならラインモードになります。
man-database = プレイヤー、ゲームの記録、取り込んだ問題集を保存します。
man-folder = { $system } でのデータフォルダーです。
man-status-done = 正常終了。quit で終了した場合や、入力が終わった場合も含みます。
man-status-failed = 入力または処理の失敗。原因は標準エラー出力に出ます。
man-status-usage = 使い方の誤り。
man-status-interrupted = Ctrl+C が押されました。

## --help for the server

help-serve = ブラウザー版を起動する
help-serve-listen = 待ち受けるアドレス（通常は 127.0.0.1:8080 で、このパソコン専用）。0.0.0.0:8080 でネットワークに公開する
help-admin = ブラウザー版のアカウントとランキングを管理する
help-admin-attach = ターミナルのプレイヤーの履歴をアカウントに移す
help-admin-reset-password = アカウントに新しいパスワードを発行して表示する
help-admin-hide = 名前をランキングから外す
help-admin-undo = ランキングに戻す
help-admin-signups = 新規登録の受付を開始、停止する（ゲストは引き続き遊べる）
usage-address = 「{ $typed }」は「アドレス:ポート」の形式ではありません（例：127.0.0.1:8080）。
window-held = 読み終えたら、ウィンドウを閉じるか Ctrl+C を押してください。
help-bank-file = 問題ファイル、画像や音声を含むフォルダーか zip、または -（標準入力）
help-columns = 表の各列の内容（例：question,option,option,answer,-,difficulty）
help-header = 表の1行目が見出しかどうか（はっきりしない場合）
help-mark = 文書で正解の選択肢に付いている印：tick、star、highlight、bold、underline、color、italic
