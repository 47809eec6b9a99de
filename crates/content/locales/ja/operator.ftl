## hotseat database

help-database-commands = データベースのバックアップ、検査、PostgreSQL へのコピー
help-database-backup = SQLite データベースの検査済みコピーを作る（使用中でも可）
help-database-check = データベース全体を読み、破損がないか調べる
help-database-copy = SQLite データベースを空の PostgreSQL にコピーし、内容を照合する
help-database-to = 空のデータベースの postgres:// URL
database-missing = { $file } にデータベースがありません。--data-dir か --database で指定してください。
database-backed-up = { $file } にバックアップし、検査しました（{ $kilobytes } KB）。
database-backup-in-use = { $file } は使用中のデータベースの一部であるか、通常のファイル以外のものです。別の名前にしてください。
database-use-pg-dump = このコマンドは SQLite 用です。PostgreSQL のバックアップには pg_dump を使ってください。
database-sound = { $file } に問題はありません。
fault-question = 問題集「{ $bank }」：{ $number }問目を読み取れません。
fault-bank = 問題集「{ $bank }」：問題が保存したときと異なります。
fault-media = 問題集「{ $bank }」：画像または音声が壊れているか、見つかりません。
fault-game = プレイヤー「{ $name }」：保存されたゲームを読み取れません。
fault-player = プレイヤー「{ $name }」：設定、成績、復習問題、デッキ、賞金表、保存した進行表のいずれかを読み取れません。
fault-room = ルーム { $code } を読み取れません。
database-faults = { $problem }
    { $faults }
database-answers = { $database } に接続できました。この Hotseat で使用できます。ページの検査には pg_amcheck を使ってください。
database-copy-from-sqlite = コピー元にできるのは SQLite だけですが、--database か HOTSEAT_DATABASE に { $database } が指定されています。
database-copy-to-postgres = --to には postgres:// の URL を指定します。ファイルへのコピーには「database backup」を使ってください。
database-not-copied = 何もコピーしていません。{ $problem }
database-occupied = { $database } のテーブル「{ $table }」には、すでに Hotseat のデータがあります。空のデータベースにコピーしてください。
database-differs = テーブル「{ $table }」を PostgreSQL から読み戻した内容が、送った内容と一致しません。
database-table = { $table }: { $rows }
database-copied = { $database } にコピーし、すべての行の一致を確認しました。使うには、その URL を --database か HOTSEAT_DATABASE に指定します。
store-untrusted = サーバーの TLS 証明書を検証できません（{ $cause }）。ホスト名が正しいか、証明書に署名した認証局が sslrootcert に指定されているかを確かめてください。

## A crowded server

api-bank-contended = この問題集は別のウィンドウで変更中です。もう一度お試しください。
api-accounts-full = このサーバーのアカウント数は上限（{ $limit }）に達しました。ゲストとしては引き続き遊べます。

## hotseat serve, for an operator

help-serve-trusted-proxy = このアドレスやネットワークからの X-Forwarded-For を信頼する。複数指定可（HOTSEAT_TRUSTED_PROXY でも可）
help-serve-metrics = このアドレスでのみ、/metrics に Prometheus のメトリクスを公開する
help-serve-log = json にすると、リクエストと障害を標準エラー出力に記録する（HOTSEAT_LOG でも可）
help-admin-owner-link = 管理者としてログインするための新しいリンクを表示する
usage-network = 「{ $typed }」はアドレスでもネットワークでもありません（例：10.0.0.0/8）。
serve-metrics = メトリクス: { $url }
serve-no-owner-link = 管理者用のリンクは次のコマンドで表示できます：hotseat admin owner-link
admin-owner-link = 次のパスをサーバーのアドレスの後ろに付けて開いてください（1回限り）: { $path }
fault-class = クラス「{ $name }」：名簿または成績を読み取れません。
fault-homework = 宿題「{ $title }」を読み取れません。
