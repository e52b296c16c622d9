demo-title = 한판 데모
demo-ready = 데모 주소: { $url } (Ctrl+C로 끝내요. 아무것도 저장하지 않아요.)
demo-names = 민준 서연 지호 하은 도윤 수아 예준 지우 현우 채원 은호 다인 시우 유나 건우 소율 태민 나래 준서 하린 우진 가은 승현 보람
demo-group-title = 보드게임 모임

demo-playing-as = 지금 나는
demo-add-person = 사람
demo-invite = 그룹에 한 사람을 더 불러요. 위에서 이름을 누르면 그 사람의 화면으로 바뀌어요.
demo-name = 이름
demo-app-language = 앱 언어
demo-add = 추가
demo-evening = 9명 모임 열기
demo-evening-command = /evening tichu 200 untimed
demo-friends = 친구들은 알아서 플레이해요. 이름을 누르면 직접 맡게 돼요.
demo-full = 데모 그룹에는 { $most }명까지 들어올 수 있어요.

demo-tab-group = 그룹
demo-tab-private = 개인 대화
demo-tab-table = 테이블
demo-about-group = 그룹 대화, 참가자 { $count }명
demo-about-private = 개인 대화: { $name }님만 볼 수 있어요
demo-unread = 안 읽은 메시지 { $count }개

demo-welcome = ↑ 게임을 눌러 시작해 보세요
demo-welcome-next = 빈자리는 컴퓨터가 채워 줘요. 게임이 시작되면 개인 대화에서 “테이블에서 플레이”를 누르세요. 여러 자리를 직접 맡으려면 “+ 사람”을 누르고, 시간제한 없는 판을 고르세요.
demo-private-empty = 봇을 시작하면 내 카드와 내가 할 수 있는 일이 여기에 나와요.
demo-start = 봇 시작하기
demo-no-table = 대화방에서 판을 열면 여기에 실시간 테이블이 나와요.

demo-commands = 명령어
demo-message = 메시지
demo-send = 보내기
demo-message-gone = 이미 지워진 메시지예요.
demo-no-answer = 봇이 응답하지 않았어요.
demo-offline = 데모가 응답하지 않아요. “hanpan demo”가 아직 실행 중인가요?
