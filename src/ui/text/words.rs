//! The table of translations. After adding a Chinese character, run `assets/fonts/subset.sh`.

super::translations! {
    title: "Snake 贪吃蛇", "Snake 贪吃蛇", "Snake 貪吃蛇";
    own_name: "English", "简体中文", "繁體中文";
    rule_keys: "Arrows or WASD steer. Eat to grow.", "方向键或 WASD 转向，吃苹果变长。", "方向鍵或 WASD 轉向，吃蘋果變長。";
    rule_swipe: "Swipe to steer. Eat to grow.", "滑动转向，吃苹果变长。", "滑動轉向，吃蘋果變長。";
    rule_duel_keys: "One steers by the arrows, one by WASD.", "一人用方向键，一人用 WASD。", "一人用方向鍵，一人用 WASD。";
    rule_duel_swipe: "One swipes on the left, one on the right.", "一人在左边滑动，一人在右边滑动。", "一人在左邊滑動，一人在右邊滑動。";
    rule_avoid: "Keep off the walls and your own body.", "别撞墙，也别撞到自己。", "別撞牆，也別撞到自己。";
    rule_outlive: "The last one alive wins.", "坚持到最后的获胜。", "堅持到最後的獲勝。";
    play: "Play", "开始游戏", "開始遊戲";
    continue_game: "Continue", "继续", "繼續";

    // Menus
    menu: "Menu", "菜单", "選單";
    game: "Game", "游戏", "遊戲";
    difficulty: "Difficulty", "难度", "難度";
    mode: "Mode", "模式", "模式";
    board: "Board", "地图", "地圖";
    options: "Options", "选项", "設定";
    help: "Help", "帮助", "說明";
    rules: "Rules", "规则", "規則";
    start: "Start", "开始游戏", "開始遊戲";
    pause: "Pause", "暂停游戏", "暫停遊戲";
    resume: "Resume", "继续游戏", "繼續遊戲";
    restart: "Restart", "重新开始", "重新開始";
    end_game: "End game", "结束游戏", "結束遊戲";
    autopilot: "Autopilot", "交给高手 AI", "交給高手 AI";
    take_back: "Take over", "自己来", "自己來";
    fast_forward: "Fast-forward", "快进", "快轉";
    daily: "Daily game", "每日挑战", "每日挑戰";
    leaderboard: "Leaderboard", "排行榜", "排行榜";
    open: "Open a code or file…", "打开挑战码或文件…", "開啟挑戰碼或檔案…";
    home: "Home", "返回主界面", "返回主畫面";
    exit: "Exit", "退出", "離開";
    back: "Back", "返回", "返回";
    close: "Close", "关闭", "關閉";
    more: "More", "更多", "更多";
    cancel: "Cancel", "取消", "取消";
    ok: "OK", "确定", "確定";
    previous: "{}: previous", "{}：上一个", "{}：上一個";
    next: "{}: next", "{}：下一个", "{}：下一個";
    space_key: "Space", "空格", "空白鍵";

    // Difficulty and mode
    easy: "Easy", "低级", "低級";
    normal: "Normal", "中级", "中級";
    hard: "Hard", "高级", "高級";
    master: "Master", "大师级", "大師級";
    berserk: "Berserk", "暴走级", "暴走級";
    own_speed: "Each board's own", "地图默认", "地圖預設";
    millis: "{} ms", "{} 毫秒", "{} 毫秒";
    you_play: "You play", "普通模式", "普通模式";
    two_players: "Two players", "双人模式", "雙人模式";
    random: "Random", "随机模式", "隨機模式";
    bfs: "BFS", "AI 模式", "AI 模式";
    expert: "Expert", "高手 AI", "高手 AI";
    rookie: "Rookie", "新手", "新手";
    hunter: "Hunter", "猎手", "獵人";
    champion: "Champion", "冠军", "冠軍";

    // Rules
    wrap: "Wrap", "穿越边界", "穿越邊界";
    food: "Food", "食物数量", "食物數量";
    food_count: "{} apples", "{} 个苹果", "{} 顆蘋果";
    bonus: "Bonus food", "奖励食物", "獎勵食物";
    rush: "Rush", "越吃越快", "越吃越快";
    rivals: "Rivals", "电脑对手", "電腦對手";
    rival_count: "{} × {}", "{} × {}", "{} × {}";
    rival_strength: "Rival level", "对手水平", "對手等級";
    none: "None", "无", "無";

    // Boards
    garden: "Garden", "花园", "花園";
    classic: "Classic", "经典", "經典";
    wide: "Wide", "宽屏", "寬版";
    pocket: "Pocket", "口袋", "口袋";
    arcade: "Arcade", "街机", "街機";
    pillars: "Pillars", "石柱", "石柱";
    corners: "Corners", "四角", "四角";
    gates: "Gates", "传送门", "傳送門";
    cross: "Cross", "十字", "十字";
    slalom: "Slalom", "弯道", "彎道";
    rooms: "Rooms", "房间", "房間";
    islands: "Islands", "群岛", "群島";
    spiral: "Spiral", "回旋", "迴旋";
    vault: "Vault", "宝库", "寶庫";
    own_map: "Custom map", "自制地图", "自製地圖";
    mazes: "Mazes…", "迷宫…", "迷宮…";
    all_boards: "Boards and mazes", "地图与迷宫", "地圖與迷宮";
    custom_size: "Custom size…", "自定义大小…", "自訂大小…";
    open_map: "Your own map…", "自制地图…", "自製地圖…";
    width: "Width", "宽", "寬";
    height: "Height", "高", "高";

    // Options
    sound: "Sound", "声音", "音效";
    volume: "Volume", "音量", "音量";
    sound_on: "Sound on", "声音已打开", "音效已開啟";
    sound_off: "Sound off", "声音已关闭", "音效已關閉";
    language: "Language", "语言", "語言";
    theme: "Theme", "主题", "主題";
    dark: "Dark", "深色", "深色";
    light: "Light", "浅色", "淺色";
    lcd: "LCD", "怀旧液晶", "懷舊液晶";
    contrast: "Contrast", "高对比度", "高對比";
    interface_size: "Size", "界面大小", "介面大小";
    grid_lines: "Grid lines", "网格线", "格線";
    food_preview: "Preview the next food", "预告下一个食物", "預告下一個食物";
    pilot_route: "Show the pilot's route", "显示 AI 路线", "顯示 AI 路線";
    reduced_motion: "Reduced motion", "减少动画", "減少動畫";
    direction_pad: "Direction pad", "屏幕方向键", "螢幕方向鍵";
    vibration: "Vibration", "振动", "震動";
    full_screen: "Full screen", "全屏", "全螢幕";
    change_name: "Your name…", "你的名字…", "你的名字…";
    export: "Export your data", "导出数据", "匯出資料";
    import: "Import data…", "导入数据…", "匯入資料…";
    up: "Up", "上", "上";
    right: "Right", "右", "右";
    down: "Down", "下", "下";
    left: "Left", "左", "左";

    // In a game
    best: "Best {}", "最高 {}", "最高 {}";
    score: "Score", "得分", "得分";
    ready_keys: "Press an arrow key to start", "按方向键开始", "按方向鍵開始";
    ready_swipe: "Swipe to start", "滑动开始", "滑動開始";
    ready_first: "Player 1: press an arrow", "玩家 1：按方向键", "玩家 1：按方向鍵";
    ready_second: "Player 2: press W, A, S or D", "玩家 2：按 W、A、S 或 D", "玩家 2：按 W、A、S 或 D";
    ready_left: "Player 1: swipe on the left", "玩家 1：在左边滑动", "玩家 1：在左邊滑動";
    ready_right: "Player 2: swipe on the right", "玩家 2：在右边滑动", "玩家 2：在右邊滑動";
    ready_rewind: "The dots show a way out", "沿着圆点就能脱险", "沿著圓點就能脫險";
    get_ready: "Get ready…", "准备…", "準備…";
    paused_keys: "Paused · Space resumes", "已暂停 · 按空格继续", "已暫停 · 按空白鍵繼續";
    paused_touch: "Paused · tap to resume", "已暂停 · 点一下继续", "已暫停 · 點一下繼續";
    not_ranked: "Not ranked", "不计排名", "不計排名";
    filled: "{}% filled", "已填满 {}%", "已填滿 {}%";
    win_certain: "Win certain", "必胜", "必勝";
    race: "Race", "幽灵赛", "幽靈賽";
    ghost_score: "Ghost {}", "幽灵 {} 分", "幽靈 {} 分";
    ahead: "{} s ahead", "领先 {} 秒", "領先 {} 秒";
    behind: "{} s behind", "落后 {} 秒", "落後 {} 秒";
    level: "Tied", "不分先后", "不分先後";
    beyond: "Past the ghost", "已超过幽灵", "已超過幽靈";
    tally: "Rounds {} : {}", "局分 {} : {}", "比數 {} : {}";

    // The end of a game
    game_over: "Game over", "游戏结束", "遊戲結束";
    new_best: "New best!", "新纪录！", "新紀錄！";
    you_win: "You win!", "你赢了！", "你贏了！";
    pilot_wins: "The pilot wins!", "AI 赢了！", "AI 贏了！";
    player_wins: "Player {} wins!", "玩家 {} 获胜！", "玩家 {} 獲勝！";
    rivals_win: "The computer wins", "电脑获胜", "電腦獲勝";
    ghost_beaten: "You beat the ghost!", "你赢了幽灵！", "你贏了幽靈！";
    ghost_wins: "The ghost wins", "幽灵赢了", "幽靈贏了";
    draw: "Draw", "平局", "平手";
    hit_edge: "Hit the edge", "撞到了边界", "撞到了邊界";
    hit_wall: "Hit a wall", "撞到了墙", "撞到了牆";
    hit_self: "Bit its own body", "撞到了自己", "撞到了自己";
    hit_other: "Hit another snake", "撞到了别的蛇", "撞到了別的蛇";
    head_on: "Met another head", "迎头相撞", "迎頭相撞";
    board_full: "The board is full", "填满了整张地图", "填滿了整張地圖";
    last_alive: "The last one alive", "坚持到了最后", "堅持到了最後";
    both_crashed: "Both players crashed", "两位玩家都撞了", "兩位玩家都撞了";
    gave_up: "Ended by you", "你结束了这一局", "你結束了這一局";
    rank: "No. {} on the leaderboard", "排行榜第 {} 名", "排行榜第 {} 名";
    play_again: "Play again", "重新开始", "重新開始";
    rewind: "Rewind", "倒退", "倒轉";
    replay: "Replay", "回放", "重播";
    share: "Share", "分享", "分享";
    your_name: "Your name", "你的名字", "你的名字";
    name_hint: "Your name (Tab to type it)", "你的名字（按 Tab 输入）", "你的名字（按 Tab 輸入）";
    nameless: "Player", "玩家", "玩家";

    // Replays and the leaderboard
    race_this: "Race this", "挑战这局", "挑戰這局";
    delete: "Delete", "删除", "刪除";
    play_replay: "Play", "播放", "播放";
    pause_replay: "Pause", "暂停", "暫停";
    step_back: "One step back", "后退一步", "後退一步";
    step_forward: "One step on", "前进一步", "前進一步";
    position: "Position", "进度", "進度";
    top_ten: "Top ten", "前十名", "前十名";
    recent: "Recent", "最近", "最近";
    older: "Older games", "更早的对局", "更早的對局";
    every_game: "Your latest games, on any board", "所有地图上最近的对局", "所有地圖上最近的對局";
    name: "Name", "名字", "名字";
    time: "Time", "用时", "用時";
    date: "Date", "日期", "日期";
    no_games: "No games yet. Yours could be the first.", "还没有记录，来玩第一局吧。", "還沒有紀錄，來玩第一局吧。";

    // Dialogs and notices
    ask_end: "End this game?", "结束这一局？", "結束這一局？";
    ask_end_detail: "It ends here, and its score is kept.", "这一局将到此结束，得分会保留。", "這一局將到此結束，得分會保留。";
    keep_playing: "Keep playing", "继续这一局", "繼續這一局";
    ask_delete: "Delete this record?", "删除这条记录？", "刪除這筆紀錄？";
    ask_delete_detail: "This cannot be undone.", "删除后无法恢复。", "刪除後無法復原。";
    open_detail: "Paste a challenge code, a link or a map. Or choose a map, a record or exported data.",
        "粘贴挑战码、链接或地图；也可以选择地图、记录或导出的数据。",
        "貼上挑戰碼、連結或地圖；也可以選擇地圖、紀錄或匯出的資料。";
    paste_here: "Paste here", "在此粘贴", "在此貼上";
    paste: "Paste", "粘贴", "貼上";
    choose_file: "Choose a file…", "选择文件…", "選擇檔案…";
    copied: "Copied. A friend can paste it to race you.", "已复制。朋友粘贴后就能挑战你。", "已複製。朋友貼上後就能挑戰你。";
    copied_replay: "Copied. A friend can paste it to watch.", "已复制。朋友粘贴后就能观看。", "已複製。朋友貼上後就能觀看。";
    exported: "Saved as {}", "已保存为 {}", "已儲存為 {}";
    imported: "Games added: {}. Already here: {}.", "新增 {} 局，已有 {} 局。", "新增 {} 局，已有 {} 局。";

    // What went wrong
    cannot_save: "Cannot save, but you can play on. {}", "无法保存，但可以继续玩。{}", "無法儲存，但可以繼續玩。{}";
    cannot_save_in: "Cannot save in {}, but you can play on. {}", "无法保存到 {}，但可以继续玩。{}", "無法儲存到 {}，但可以繼續玩。{}";
    cannot_read: "Cannot read {}. {}", "无法读取 {}。{}", "無法讀取 {}。{}";
    cannot_import: "One part was not imported. {}", "有一部分没有导入。{}", "有一部分沒有匯入。{}";
    missing: "There is no such file or folder.", "找不到文件或文件夹。", "找不到檔案或資料夾。";
    denied: "Permission is denied.", "没有权限。", "沒有權限。";
    read_only: "The disk is read-only.", "磁盘是只读的。", "磁碟是唯讀的。";
    disk_full: "The disk is full.", "磁盘已满。", "磁碟已滿。";
    no_home: "There is no home folder.", "找不到主文件夹。", "找不到個人資料夾。";
    browser_denies: "The browser does not allow storage.", "浏览器不允许保存数据。", "瀏覽器不允許儲存資料。";
    browser_full: "The browser's storage is full.", "浏览器的存储空间已满。", "瀏覽器的儲存空間已滿。";
    not_a_file: "It is not a file.", "它不是文件。", "它不是檔案。";
    not_a_folder: "A file stands where a folder should be.", "本该是文件夹的位置上有个文件。", "應該是資料夾的位置上有個檔案。";
    too_large: "It is over the limit of {} MiB.", "它超过了 {} MiB 的上限。", "它超過了 {} MiB 的上限。";
    not_text: "It is not a text file.", "它不是文本文件。", "它不是文字檔。";
    other_kind: "It is another kind of file.", "文件类型不对。", "檔案類型不對。";
    damaged: "It is cut short or altered.", "它不完整，或被改动过。", "它不完整，或被更動過。";
    bad_setting: "The value of {} is not valid.", "{} 的值无效。", "{} 的值無效。";
    cannot_open: "Cannot open this", "无法打开", "無法開啟";
    no_file_dialog: "This system has no file dialog. Drop the file on the window, or paste its text.",
        "这个系统没有文件对话框，请把文件拖进窗口，或粘贴它的内容。", "這個系統沒有檔案對話框，請把檔案拖進視窗，或貼上它的內容。";
    bad_map: "This board cannot be played", "这张地图不能玩", "這張地圖不能玩";
    bad_record: "The code or record is cut short or altered.", "挑战码或记录不完整，或被改动过。", "挑戰碼或紀錄不完整，或被更動過。";
    newer_record: "It comes from a newer version of Snake.", "它来自更新版本的贪吃蛇。", "它來自較新版本的貪吃蛇。";
    huge_record: "It is larger than any real game.", "它比任何真实的对局都大。", "它比任何真實的對局都大。";
    not_a_record: "It is not a challenge code, a record or a map.", "这不是挑战码、记录或地图。", "這不是挑戰碼、紀錄或地圖。";
    place: "Line {}, column {}: {}", "第 {} 行第 {} 列：{}", "第 {} 行第 {} 個字：{}";
    map_too_large: "A map is at most 1 MiB.", "地图文件最大为 1 MiB。", "地圖檔案最大為 1 MiB。";
    map_empty: "The map has no rows.", "地图是空的。", "地圖是空的。";
    map_size: "The board is {}×{}, but each side must be 4 to 256 cells.", "地图是 {}×{}，但每边须为 4 到 256 格。", "地圖是 {}×{}，但每邊須為 4 到 256 格。";
    map_character: "{} is not a map character.\nA map has:\n.   floor\n#   wall\n*   food\n1 to 4   a head\n^ v < >   a body\nA to H   a portal",
        "{} 不是地图字符。\n可用的字符：\n.   空地\n#   墙\n*   食物\n1 到 4   蛇头\n^ v < >   蛇身\nA 到 H   传送门",
        "{} 不是地圖字元。\n可用的字元：\n.   空地\n#   牆\n*   食物\n1 到 4   蛇頭\n^ v < >   蛇身\nA 到 H   傳送門";
    map_portal: "Portal {} must appear exactly twice.", "传送门 {} 必须正好出现两次。", "傳送門 {} 必須正好出現兩次。";
    map_repeated_head: "Head {} appears twice.", "蛇头 {} 出现了两次。", "蛇頭 {} 出現了兩次。";
    map_missing_head: "Head {} is missing. Heads are numbered from 1.", "缺少蛇头 {}，编号须从 1 开始。", "缺少蛇頭 {}，編號須從 1 開始。";
    map_loose: "This body segment does not lead to a head.", "这节蛇身没有连到蛇头。", "這節蛇身沒有連到蛇頭。";
    map_off_board: "This body segment points off the board, and wrap is off.", "这节蛇身指向地图外，但没有开启穿越边界。", "這節蛇身指向地圖外，但沒有開啟穿越邊界。";
    map_fork: "Two body segments point at one cell.", "两节蛇身指向了同一格。", "兩節蛇身指向了同一格。";
    map_no_room: "The board has no room for snake {}.", "地图上放不下第 {} 条蛇。", "地圖上放不下第 {} 條蛇。";
    map_sealed: "Cell {} is sealed off, so food there could never be reached. It is in row {}, column {}.",
        "格子 {} 被墙封住了，那里的食物永远吃不到。它在第 {} 行第 {} 列。",
        "格子 {} 被牆封住了，那裡的食物永遠吃不到。它在第 {} 列第 {} 欄。";

    // Help
    how_to_play: "How to play", "提示", "提示";
    help_goal: "Eat apples to grow. Keep off the walls and your own body. Fill the board to win.",
        "吃苹果变长，别撞墙，也别撞到自己。填满地图就赢了。",
        "吃蘋果變長，別撞牆，也別撞到自己。填滿地圖就贏了。";
    help_turns: "Turns queue up, so two quick ones make a U-turn. The cell that your tail is leaving is safe.",
        "转向会依次生效，连转两次就能掉头。蛇尾正要离开的格子是安全的。",
        "轉向會依序生效，連轉兩次就能掉頭。蛇尾正要離開的格子是安全的。";
    help_extras: "A star is worth more the sooner you take it. A portal leads to its twin.",
        "星星越早吃到，得分越高。进入传送门，会从另一个出来。",
        "星星越早吃到，得分越高。進入傳送門，會從另一個出來。";
    help_touch: "Swipe anywhere to steer, or turn on the direction pad in Options.",
        "在任意位置滑动即可转向，也可以在选项里打开屏幕方向键。",
        "在任意位置滑動即可轉向，也可以在設定裡開啟螢幕方向鍵。";
    help_steer: "Steer", "转向", "轉向";
    help_steer_keys: "Arrows, WASD", "方向键、WASD", "方向鍵、WASD";
    help_space: "Start, pause, play again", "开始、暂停、再来一局", "開始、暫停、再來一局";
    help_rewind: "Rewind after a crash", "撞到后倒退", "撞到後倒轉";
    help_paste: "Paste a code or a map", "粘贴挑战码或地图", "貼上挑戰碼或地圖";
    help_focus: "Move between buttons", "在按钮间移动", "在按鈕間移動";
    about: "About", "声明", "聲明";
    version: "Version {}", "版本 {}", "版本 {}";
    about_licence: "Free software under the MIT licence. It works offline and sends nothing anywhere.",
        "本游戏是 MIT 许可的自由软件，可离线运行，不发送任何数据。",
        "本遊戲是 MIT 授權的自由軟體，可離線執行，不傳送任何資料。";
    about_fonts: "Fonts: Inter, © The Inter Project Authors, and Noto Sans CJK, © Adobe, both under the SIL Open Font License 1.1.",
        "字体：Inter（© The Inter Project Authors）和 Noto Sans CJK（© Adobe），均采用 SIL Open Font License 1.1。",
        "字型：Inter（© The Inter Project Authors）和 Noto Sans CJK（© Adobe），皆採用 SIL Open Font License 1.1。";
    about_libraries: "Built with egui and other Rust libraries, under MIT, Apache 2.0 and like licences.",
        "使用 egui 等 Rust 库构建，它们采用 MIT、Apache 2.0 等许可。",
        "使用 egui 等 Rust 程式庫製作，它們採用 MIT、Apache 2.0 等授權。";
}
