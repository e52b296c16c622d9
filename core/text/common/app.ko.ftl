app-open = 🃏 테이블에서 플레이
