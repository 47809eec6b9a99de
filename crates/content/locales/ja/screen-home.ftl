## The home. A game's note has twenty columns, and the daily challenge's thirty-four.

home-tagline = ゲームは3つ、席はひとつ。ファイナルアンサー？
home-resume = 中断したゲームを再開：{ $game }
home-quiz = めざせ最高賞金
home-cards = 引いたカードは？
home-number = 大きい？小さい？
home-run = 実力に合わせて出題
home-daily-new = 10問、挑戦は1回だけ
home-daily-waiting = 今日は未挑戦・連続{ $streak }日
home-daily-done = ✓ 今日は挑戦済み・連続{ $streak }日
home-practice-none = 今はありません
home-practice-due = 復習する問題：{ $count }問
home-player = プレイヤー
home-language = 言語 / Language
home-questions = 問題
home-stats = 成績
key-open = 決定
key-quit = 終了
key-board = ランキング
language-by-system = システムの設定に合わせる

## Players

players-who = だれが遊びますか？
players-new = 新しいプレイヤー
players-own = { $name }さんの設定
players-name-help = スコアを記録する名前を入力してください。
players-clock = いつもの制限時間
players-line-mode = ラインモード（読み上げソフト向け）
players-line-mode-on = このプレイヤーは次回からラインモードで起動します。全画面に戻すには「hotseat settings --line-mode off」を実行します。
players-rename = 名前を変える
players-export = 記録をファイルに書き出す
players-delete = このプレイヤーを削除
players-delete-warning = { $name }さんの記録をすべて削除します。元には戻せません。
players-keep = いいえ、残す
players-delete-yes = はい、削除する

## Questions

questions-banks = 出題する問題集
questions-count = { $count }問
questions-file = ファイル
questions-open = 自分のファイルで遊ぶ・取り込む
questions-one-bank = 問題集は1つ以上必要です。先にほかの問題集を選んでください。
questions-read-differently = これらのファイルは読み方が異なります。一緒に使うには、どちらかを取り込んで保存してください。
questions-game = ゲームの設定
questions-play = クイズで遊ぶ
questions-kept = この設定は Hotseat を終了するまで有効です。
setup-all-categories = すべてのジャンル
setup-no-categories = この問題集にはジャンルがありません。「category」列で指定できます。
setup-set = セット
setup-any-set = おまかせ
setup-no-sets = この問題集にはセットがありません。「set」列で挑戦者ごとに問題をまとめられます。
setup-ladder = 賞金表
setup-ladder-name = { $name }：全{ $count }問、最高 { $top }
setup-rules-file = 自分のルールファイル
setup-rules-help = ルールファイル（TOML）のパスを入力するか、ファイルをこのウィンドウにドロップしてください。
setup-clock = 制限時間
setup-other-time = ほかの秒数
setup-seconds-help = 1問あたりの秒数を入力してください。

## A file of questions

file-help = ファイルのパスを入力するか、ファイルをこのウィンドウにドロップしてください。表計算（xlsx、xls、ods、CSV）、GIFT、Aiken、Moodle XML、JSON を読めます。
file-what-now = このファイルをどうしますか？
file-play = すぐに遊ぶ
file-use = 終了するまでこの問題を使う
file-import = 取り込んで保存する
file-reread = 正解の読み方を変える
file-another = ほかのファイルを選ぶ
file-name-help = 問題集の名前を入力してください。
file-replace-help = { $question } 置き換える場合は「はい」と入力してください。
file-ambiguous = { $file } の正解は複数の読み方ができます。
file-answers = 正解の列に書いてあるのは？
file-answers-text = 正解の選択肢そのもの。
file-answers-position = 1から数えた番号。
file-answers-index = 0から数えた番号。

## High scores and statistics

scores-be-first = 今遊べば、1位はあなたのものです。
scores-board = ランキング { $number } / { $count }
stats-empty = まだ記録がありません。一度遊ぶと、最高スコアや得意なジャンル、上達の様子がここに表示されます。
stats-games = ゲーム
stats-so-far = これまで
stats-by-tier = 難易度別の正答率
stats-by-category = ジャンル別の正答率
stats-latest = 最近の正答率（古い順）
