# Why the computer would make a move. Each follows the move itself, in a hint.

tichu-hint-draw = 라지 티츄를 부르기에는 패가 약해요.
tichu-hint-grand = 1등에 200점을 걸어 볼 만큼 패가 좋아요.
tichu-hint-call = 1등으로 나갈 가능성이 높아서 티츄를 부를 만해요.
tichu-hint-give = 없어도 아쉽지 않은 카드를 주고, 상대에게는 도움이 덜 되게 해요.
tichu-hint-give-caller = 파트너가 티츄를 불렀으니 파트너는 돕고, 상대에게는 약한 카드를 줘요.
tichu-hint-gift = 이 상대가 꼴찌를 해서 트릭을 도로 잃을 가능성이 더 높아요.

tichu-hint-nothing-beats = 이길 수 있는 카드가 없어요.
tichu-hint-partner-has-it = 파트너가 이기고 있는 트릭이에요.
tichu-hint-make-way = 파트너가 티츄를 불렀으니 길을 터 줘요.
tichu-hint-save-bomb = 폭탄은 더 중요한 순간을 위해 아껴 둬요.
tichu-hint-keep-hand = 지금 받으면 나중에 필요한 카드를 쓰게 돼요.

tichu-hint-go-out = 이걸 내면 손을 다 털어요.
tichu-hint-meet-wish = 소원을 들어줘야 해요.
tichu-hint-take-for-dog = 트릭을 되찾은 뒤, 티츄를 부른 파트너에게 개로 선을 넘겨줘요.
tichu-hint-dog = 개는 선일 때만 낼 수 있고, 파트너에게 선을 넘겨줘요.
tichu-hint-mah-jong = 참새는 아무것도 못 이기니 선일 때 내요.
tichu-hint-lead-strong = 받기 어려운 패라서 선을 지킬 가능성이 높아요.
tichu-hint-lead-many = 한 번에 여러 장을 털 수 있고, 받기도 어려워요.
tichu-hint-lead-low = 선일 때 약한 카드를 털고, 센 카드는 선을 되찾을 때 써요.
tichu-hint-stop-call = 티츄를 부른 상대에게 트릭을 쉽게 내주면 안 돼요.
tichu-hint-stop-rival = 곧 나갈 상대에게 선을 내주면 안 돼요.
tichu-hint-take-points = 점수가 걸린 트릭이에요.
tichu-hint-take-lead = 지금은 센 카드를 써서라도 선을 노릴 만해요.
tichu-hint-shed = 이 카드를 털기 좋은 기회예요.
