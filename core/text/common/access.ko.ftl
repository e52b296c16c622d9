## Who may play

bot-unowned = 비공개 봇이고, 아직 주인이 없어요. 봇을 켠 분이라면 터미널에 나온 링크를 열어 주세요. 새 링크 받기: hanpan owner
person-not-permitted = 비공개 봇이에요. 이 봇을 쓰는 그룹의 멤버라면 먼저 그 그룹에서 아무 명령어나 보내 주세요.
group-not-permitted = 비공개 봇이라 이 그룹에서는 테이블을 열 수 없어요.
group-not-listed = 이 봇은 등록된 그룹에서만 쓸 수 있어요. 봇 주인이 HANPAN_GROUPS에 추가할 이 그룹의 ID: { $chat }
group-not-allowed = 비공개 봇이에요. 봇 주인이 허락해야 이 그룹에서 쓸 수 있어요. 주인이 여기 있다면 주인이 이 명령어를 보내면 돼요: { $command }
bot-tables-too-many = 이 봇에 열린 테이블이 한도인 { $most }개에 이르렀어요. 다른 게임이 끝난 뒤에 다시 해 주세요.

## The owner

owner-only = 봇 주인만 할 수 있어요.
owner-code-spent = 이미 썼거나 더 새 링크가 나온 링크예요. 봇을 켠 분이라면 새 링크를 받으세요: hanpan owner
owner-welcome = 이제 이 봇의 주인이에요.
owner-next = 친구들 그룹에 봇을 초대하세요. 주인이 초대한 그룹과 그 멤버만 쓸 수 있어요. 게임을 골라 컴퓨터와 먼저 해 봐도 돼요.
button-add-to-group = 👥 그룹에 초대하기
group-request = { $name }님이 “{ $group }” 그룹에서 이 봇을 쓰고 싶어 해요.
group-request-means = 허락하면 그 그룹의 모든 멤버가 그룹과 개인 대화에서 게임할 수 있어요.
button-allow = 허락
button-ignore = 무시
button-stop-allowing = 허락 취소
group-allowed = 이 그룹에서 게임할 수 있어요.
group-stopped = 이 그룹에서는 테이블을 열 수 없어요.
