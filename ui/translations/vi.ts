<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi_VN" sourcelanguage="en">
<context>
<name>TableReferee</name>
<message>
<source>%1 already exists. Do you want to replace it?</source>
<translation>%1 đã có rồi. Bạn có muốn thay thế không?</translation>
</message>
<message>
<source>({foul}: it stands)</source>
<translation>({foul}: được cho qua)</translation>
</message>
<message>
<source>({foul}: put right)</source>
<translation>({foul}: đã sửa)</translation>
</message>
<message>
<source>+{number} ms</source>
<translation>+{number} ms</translation>
</message>
<message>
<source>1. Show the cards</source>
<translation>1. Cho xem các lá bài</translation>
</message>
<message>
<source>2. Say what each is</source>
<translation>2. Cho biết từng lá là gì</translation>
</message>
<message>
<source>A YOLO with a class for each card can referee in place of all other models. Its classes must have the names of the deck's cards.</source>
<translation>Một YOLO có mỗi lớp cho một lá bài có thể làm trọng tài thay mọi mô hình khác. Tên các lớp phải trùng tên các lá trong bộ bài.</translation>
</message>
<message>
<source>A card lands</source>
<translation>Một lá được lật</translation>
</message>
<message>
<source>A card missed?</source>
<translation>Sót một lá?</translation>
</message>
<message>
<source>A card?</source>
<translation>Lá bài?</translation>
</message>
<message>
<source>A detector</source>
<translation>Bộ dò bài</translation>
</message>
<message>
<source>A folder of pictures of cards</source>
<translation>Thư mục ảnh các lá bài</translation>
</message>
<message>
<source>A guest network keeps its devices apart. Use another, or the phone's hotspot.</source>
<translation>Mạng khách tách các thiết bị khỏi nhau. Hãy dùng mạng khác, hoặc điểm phát của điện thoại.</translation>
</message>
<message>
<source>A match that was filmed.</source>
<translation>Một ván đã được quay lại.</translation>
</message>
<message>
<source>A model for one deck</source>
<translation>Mô hình cho một bộ bài</translation>
</message>
<message>
<source>A model for {deck}</source>
<translation>Mô hình cho {deck}</translation>
</message>
<message>
<source>A moth was played</source>
<translation>Đánh lá bướm đêm</translation>
</message>
<message>
<source>A name is missing</source>
<translation>Còn thiếu tên</translation>
</message>
<message>
<source>A new kind</source>
<translation>Loại mới</translation>
</message>
<message>
<source>A phone as the camera</source>
<translation>Dùng điện thoại làm camera</translation>
</message>
<message>
<source>A photo of your table, with one card on it</source>
<translation>Ảnh chụp bàn của bạn, có một lá bài trên đó</translation>
</message>
<message>
<source>A round ends when someone has no cards. Each card left costs points: a number 1, an action 5, a moth 10. The highest total wins.</source>
<translation>Vòng kết thúc khi có người hết bài. Mỗi lá còn lại bị trừ điểm: lá số 1, lá hành động 5, bướm đêm 10. Tổng điểm cao nhất thắng.</translation>
</message>
<message>
<source>A set from another tool: YOLO, COCO, Pascal VOC or LabelMe</source>
<translation>Bộ dữ liệu từ công cụ khác: YOLO, COCO, Pascal VOC hoặc LabelMe</translation>
</message>
<message>
<source>A slap.</source>
<translation>Đập bài.</translation>
</message>
<message>
<source>A tie: {players} play on, and the first to gain a cheese win.</source>
<translation>Hòa: {players} chơi tiếp, đội nào được phô mai trước sẽ thắng.</translation>
</message>
<message>
<source>A video of cards</source>
<translation>Phim quay các lá bài</translation>
</message>
<message>
<source>A wrong slap</source>
<translation>Đập nhầm</translation>
</message>
<message>
<source>Accuse</source>
<translation>Tố cáo</translation>
</message>
<message>
<source>Accuse anyone of holding four alike, at any time. Never say that you hold four, and never lie in a denial. Four that are shown are burnt, and four drawn.</source>
<translation>Bất cứ lúc nào cũng có thể tố ai đó có bốn lá giống nhau. Không được nói mình có bốn lá, và không được chối dối. Bốn lá đã lật bị hủy, rồi rút bốn lá mới.</translation>
</message>
<message>
<source>Actions</source>
<translation>Hành động</translation>
</message>
<message>
<source>Add</source>
<translation>Thêm</translation>
</message>
<message>
<source>Add a card (F4)</source>
<translation>Thêm lá bài (F4)</translation>
</message>
<message>
<source>Adjust a score</source>
<translation>Chỉnh điểm</translation>
</message>
<message>
<source>All is right (Enter)</source>
<translation>Tất cả đều đúng (Enter)</translation>
</message>
<message>
<source>An Android phone as a webcam</source>
<translation>Điện thoại Android làm webcam</translation>
</message>
<message>
<source>An iPhone as a Mac's webcam</source>
<translation>iPhone làm webcam cho máy Mac</translation>
</message>
<message>
<source>An ordinary 52-card pack</source>
<translation>Bộ bài tây 52 lá</translation>
</message>
<message>
<source>An upright box for each card, for any YOLO.</source>
<translation>Một khung thẳng cho mỗi lá, dùng với mọi YOLO.</translation>
</message>
<message>
<source>Another…</source>
<translation>Lá khác…</translation>
</message>
<message>
<source>Ant</source>
<translation>Kiến</translation>
</message>
<message>
<source>Ant! Everyone but {player} draws a card.</source>
<translation>Kiến! Mọi người trừ {player} rút một lá.</translation>
</message>
<message>
<source>Any higher value; on a 5, only a 1.</source>
<translation>Số nào lớn hơn cũng được; sau 5 chỉ có 1.</translation>
</message>
<message>
<source>Any phone as a stream</source>
<translation>Điện thoại bất kỳ phát qua mạng</translation>
</message>
<message>
<source>As one zip file, instead of a folder</source>
<translation>Thành một tệp zip thay vì thư mục</translation>
</message>
<message>
<source>Astronaut</source>
<translation>Phi hành gia</translation>
</message>
<message>
<source>At {number}° from straight down, some slaps cannot be judged. Raise the camera.</source>
<translation>Khi lệch {number}° so với phương thẳng đứng, một số cú đập không thể phân định. Hãy nâng camera lên.</translation>
</message>
<message>
<source>Away</source>
<translation>Vắng</translation>
</message>
<message>
<source>Back</source>
<translation>Quay lại</translation>
</message>
<message>
<source>Bat</source>
<translation>Dơi</translation>
</message>
<message>
<source>Be the first to slap a jack. Any ordinary pack will do.</source>
<translation>Hãy đập lá Bồi trước tiên. Bộ bài tây nào cũng được.</translation>
</message>
<message>
<source>Before whom?</source>
<translation>Trước mặt ai?</translation>
</message>
<message>
<source>Bluff the animals away, and never collect four alike.</source>
<translation>Nói dối để đẩy các con vật đi, đừng gom đủ bốn con giống nhau.</translation>
</message>
<message>
<source>Boxed game</source>
<translation>Luật trong hộp</translation>
</message>
<message>
<source>Boxes and outlines in JSON, which most tools read.</source>
<translation>Khung và đường viền dạng JSON, hầu hết công cụ đều đọc được.</translation>
</message>
<message>
<source>Burn the nest</source>
<translation>Hủy tổ</translation>
</message>
<message>
<source>Burnt too early</source>
<translation>Hủy tổ quá sớm</translation>
</message>
<message>
<source>By hand</source>
<translation>Ghi tay</translation>
</message>
<message>
<source>By name</source>
<translation>Theo tên</translation>
</message>
<message>
<source>Call it after all</source>
<translation>Vẫn bắt lỗi</translation>
</message>
<message>
<source>Camera</source>
<translation>Camera</translation>
</message>
<message>
<source>Cancel</source>
<translation>Hủy</translation>
</message>
<message>
<source>Cannot read {files}.</source>
<translation>Không đọc được {files}.</translation>
</message>
<message>
<source>Card</source>
<translation>Lá bài</translation>
</message>
<message>
<source>Cards</source>
<translation>Các lá bài</translation>
</message>
<message>
<source>Cards appear here as they are cut out, with their copies.</source>
<translation>Các lá được cắt ra sẽ hiện ở đây, cùng các bản trùng.</translation>
</message>
<message>
<source>Cards cut out: {count}.</source>
<translation>Số lá đã cắt: {count}.</translation>
</message>
<message>
<source>Cards in the pile</source>
<translation>Số lá trong chồng</translation>
</message>
<message>
<source>Cards in the pile: {count}</source>
<translation>Số lá trong chồng: {count}</translation>
</message>
<message>
<source>Cards left</source>
<translation>Bài còn lại</translation>
</message>
<message>
<source>Cards named: {count}.</source>
<translation>Số lá đã đặt tên: {count}.</translation>
</message>
<message>
<source>Cards of each kind in the box</source>
<translation>Số lá mỗi loại trong hộp</translation>
</message>
<message>
<source>Cards of this name, the oddest first</source>
<translation>Các lá mang tên này, lá lạ nhất trước</translation>
</message>
<message>
<source>Cards that the deck named: {count}.</source>
<translation>Số lá được đặt tên theo bộ bài: {count}.</translation>
</message>
<message>
<source>Cards to teach</source>
<translation>Các lá cần dạy</translation>
</message>
<message>
<source>Cards with no name yet: {count}. Name or remove them.</source>
<translation>Số lá chưa có tên: {count}. Hãy đặt tên hoặc bỏ đi.</translation>
</message>
<message>
<source>Carried over from another frame.</source>
<translation>Lấy từ một khung hình khác.</translation>
</message>
<message>
<source>Caught! {target} keeps the card, and is the guard now.</source>
<translation>Bắt được rồi! {target} giữ lại lá bài và làm bảo vệ.</translation>
</message>
<message>
<source>Caught, and given a card</source>
<translation>Bị bắt, và nhận một lá</translation>
</message>
<message>
<source>Caught, and given none</source>
<translation>Bị bắt, không nhận lá nào</translation>
</message>
<message>
<source>Change the camera…</source>
<translation>Đổi camera…</translation>
</message>
<message>
<source>Change the card</source>
<translation>Đổi lá bài</translation>
</message>
<message>
<source>Change the cards</source>
<translation>Đổi các lá bài</translation>
</message>
<message>
<source>Change the deck…</source>
<translation>Đổi bộ bài…</translation>
</message>
<message>
<source>Change the other player</source>
<translation>Đổi người kia</translation>
</message>
<message>
<source>Change the outcome</source>
<translation>Đổi kết quả</translation>
</message>
<message>
<source>Change the player</source>
<translation>Đổi người chơi</translation>
</message>
<message>
<source>Change the seats…</source>
<translation>Đổi chỗ ngồi…</translation>
</message>
<message>
<source>Change what was put down</source>
<translation>Đổi lá đã đặt xuống</translation>
</message>
<message>
<source>Change what was taken</source>
<translation>Đổi lá đã lấy</translation>
</message>
<message>
<source>Change who was first</source>
<translation>Đổi người đập trước</translation>
</message>
<message>
<source>Change who was slowest</source>
<translation>Đổi người chậm nhất</translation>
</message>
<message>
<source>Change…</source>
<translation>Thay đổi…</translation>
</message>
<message>
<source>Cheating</source>
<translation>Ăn gian</translation>
</message>
<message>
<source>Cheating Moth</source>
<translation>Bướm Đêm Ăn Gian</translation>
</message>
<message>
<source>Check some frames under Review meanwhile, or it cannot be scored.</source>
<translation>Trong lúc chờ, hãy kiểm tra vài khung hình ở mục Duyệt, nếu không sẽ không chấm điểm được.</translation>
</message>
<message>
<source>Checked</source>
<translation>Đã kiểm tra</translation>
</message>
<message>
<source>Checked: {count} of {total}</source>
<translation>Đã kiểm tra: {count}/{total}</translation>
</message>
<message>
<source>Cheese</source>
<translation>Phô mai</translation>
</message>
<message>
<source>Cheese on the block: {count}</source>
<translation>Phô mai trên khối: {count}</translation>
</message>
<message>
<source>Chef</source>
<translation>Đầu bếp</translation>
</message>
<message>
<source>Choose</source>
<translation>Chọn</translation>
</message>
<message>
<source>Choose a model file…</source>
<translation>Chọn tệp mô hình…</translation>
</message>
<message>
<source>Choose from the cameras on this computer.</source>
<translation>Chọn một camera trên máy này.</translation>
</message>
<message>
<source>Click a name to give it</source>
<translation>Bấm vào một tên để đặt</translation>
</message>
<message>
<source>Climbing</source>
<translation>Leo thang</translation>
</message>
<message>
<source>Clip a webcam to its arm.</source>
<translation>Kẹp webcam vào cần đèn.</translation>
</message>
<message>
<source>Close</source>
<translation>Đóng</translation>
</message>
<message>
<source>Cockroach</source>
<translation>Gián</translation>
</message>
<message>
<source>Cockroach Poker</source>
<translation>Bài Nói Dối</translation>
</message>
<message>
<source>Cockroach! Anyone may throw a {value}.</source>
<translation>Gián! Ai cũng được ném một lá {value}.</translation>
</message>
<message>
<source>Cockroach: anyone may throw a card of its value, and only the first stays.</source>
<translation>Gián: ai cũng được ném một lá cùng số, chỉ lá đầu tiên được ở lại.</translation>
</message>
<message>
<source>Collect</source>
<translation>Thu thập</translation>
</message>
<message>
<source>Collect four mice alike, and let your partner know by a secret signal.</source>
<translation>Gom bốn con chuột giống nhau, rồi báo cho đồng đội bằng ám hiệu.</translation>
</message>
<message>
<source>Collect pictures for a dataset</source>
<translation>Thu ảnh cho bộ dữ liệu</translation>
</message>
<message>
<source>Collecting: {count}</source>
<translation>Đang thu ảnh: {count}</translation>
</message>
<message>
<source>Computer</source>
<translation>Máy tính</translation>
</message>
<message>
<source>Confirmed by you.</source>
<translation>Bạn đã xác nhận.</translation>
</message>
<message>
<source>Connect</source>
<translation>Kết nối</translation>
</message>
<message>
<source>Copy</source>
<translation>Sao chép</translation>
</message>
<message>
<source>Count down</source>
<translation>Đếm ngược</translation>
</message>
<message>
<source>Count your cards</source>
<translation>Hãy đếm bài của mình</translation>
</message>
<message>
<source>Covered: {share}%.</source>
<translation>Bị che: {share}%.</translation>
</message>
<message>
<source>Create New Folder</source>
<translation>Tạo thư mục mới</translation>
</message>
<message>
<source>Critters</source>
<translation>Côn trùng và thú</translation>
</message>
<message>
<source>Cut</source>
<translation>Cắt</translation>
</message>
<message>
<source>Cut out the cards</source>
<translation>Cắt các lá bài</translation>
</message>
<message>
<source>Cutting out picture {number} of {total}…</source>
<translation>Đang cắt ảnh {number}/{total}…</translation>
</message>
<message>
<source>Cutting out the cards…</source>
<translation>Đang cắt các lá bài…</translation>
</message>
<message>
<source>Dancer</source>
<translation>Vũ công</translation>
</message>
<message>
<source>Dark</source>
<translation>Tối</translation>
</message>
<message>
<source>Dataset</source>
<translation>Bộ dữ liệu</translation>
</message>
<message>
<source>Datasets and models</source>
<translation>Dữ liệu và mô hình</translation>
</message>
<message>
<source>Date Modified</source>
<translation>Ngày sửa</translation>
</message>
<message>
<source>Deal all the cards face down. Nobody looks at theirs.</source>
<translation>Chia úp hết bài. Không ai được xem bài của mình.</translation>
</message>
<message>
<source>Deal all the cards face down. {player} plays first.</source>
<translation>Chia úp hết bài. {player} đánh trước.</translation>
</message>
<message>
<source>Deal all the cards. The first player makes the first offer.</source>
<translation>Chia hết bài. Người chơi đầu tiên đưa bài trước.</translation>
</message>
<message>
<source>Deal all the cards. {player} makes the first offer.</source>
<translation>Chia hết bài. {player} đưa bài trước.</translation>
</message>
<message>
<source>Deal eight cards each, and turn one up to start the pile.</source>
<translation>Chia mỗi người tám lá, rồi lật một lá để bắt đầu.</translation>
</message>
<message>
<source>Deal four cards to each player, and four face up in the middle.</source>
<translation>Chia mỗi người bốn lá, và đặt bốn lá ngửa ở giữa bàn.</translation>
</message>
<message>
<source>Dealing…</source>
<translation>Đang chia bài…</translation>
</message>
<message>
<source>Deck</source>
<translation>Bộ bài</translation>
</message>
<message>
<source>Decks</source>
<translation>Các bộ bài</translation>
</message>
<message>
<source>Delete</source>
<translation>Xóa</translation>
</message>
<message>
<source>Delete the frame</source>
<translation>Xóa khung hình</translation>
</message>
<message>
<source>Delete the pictures</source>
<translation>Xóa ảnh</translation>
</message>
<message>
<source>Delete the pictures of all matches?</source>
<translation>Xóa ảnh của tất cả các ván?</translation>
</message>
<message>
<source>Delete this match for good?</source>
<translation>Xóa hẳn ván này?</translation>
</message>
<message>
<source>Delete {dataset} and all its frames?</source>
<translation>Xóa {dataset} cùng mọi khung hình?</translation>
</message>
<message>
<source>Delete {deck} and all its pictures?</source>
<translation>Xóa {deck} cùng mọi ảnh?</translation>
</message>
<message>
<source>Demo</source>
<translation>Chơi mẫu</translation>
</message>
<message>
<source>Deny it</source>
<translation>Phủ nhận</translation>
</message>
<message>
<source>Detail View</source>
<translation>Dạng chi tiết</translation>
</message>
<message>
<source>Detective</source>
<translation>Thám tử</translation>
</message>
<message>
<source>Device: {device}. Expected minutes: {minutes}.</source>
<translation>Thiết bị: {device}. Số phút dự kiến: {minutes}.</translation>
</message>
<message>
<source>Directory:</source>
<translation>Thư mục:</translation>
</message>
<message>
<source>Discard</source>
<translation>Đánh bài</translation>
</message>
<message>
<source>Discard one card that fits, or else draw one.</source>
<translation>Đánh một lá hợp lệ, nếu không thì rút một lá.</translation>
</message>
<message>
<source>Discard pile</source>
<translation>Chồng bài đánh</translation>
</message>
<message>
<source>Disconnect</source>
<translation>Ngắt kết nối</translation>
</message>
<message>
<source>Does this computer's firewall let Python accept connections?</source>
<translation>Tường lửa của máy tính này có cho Python nhận kết nối không?</translation>
</message>
<message>
<source>Done</source>
<translation>Xong</translation>
</message>
<message>
<source>Drag across a card that has no outline, to add it.</source>
<translation>Kéo chuột qua lá chưa có viền để thêm nó.</translation>
</message>
<message>
<source>Drag each name to where that player sits.</source>
<translation>Kéo từng tên đến chỗ người đó ngồi.</translation>
</message>
<message>
<source>Drag each name to where that player's arm comes in.</source>
<translation>Kéo từng tên đến chỗ tay người đó đưa vào hình.</translation>
</message>
<message>
<source>Drag this to where it lies, or move it with the arrow keys.</source>
<translation>Kéo nhãn này tới đúng chỗ, hoặc dời bằng các phím mũi tên.</translation>
</message>
<message>
<source>Draw</source>
<translation>Rút bài</translation>
</message>
<message>
<source>Draw pile</source>
<translation>Chồng bài rút</translation>
</message>
<message>
<source>Drawn by the program.</source>
<translation>Do chương trình vẽ.</translation>
</message>
<message>
<source>Drummer</source>
<translation>Tay trống</translation>
</message>
<message>
<source>Each card cut out and flattened, in a folder for its name.</source>
<translation>Mỗi lá được cắt và nắn phẳng, xếp vào thư mục theo tên.</translation>
</message>
<message>
<source>Each card's four corners, for a YOLO with turned boxes.</source>
<translation>Bốn góc của mỗi lá, cho YOLO dùng khung xoay.</translation>
</message>
<message>
<source>End the match</source>
<translation>Kết thúc ván</translation>
</message>
<message>
<source>End the match now?</source>
<translation>Kết thúc ván ngay bây giờ?</translation>
</message>
<message>
<source>End the match now…</source>
<translation>Kết thúc ván ngay…</translation>
</message>
<message>
<source>Evaluate</source>
<translation>Đánh giá</translation>
</message>
<message>
<source>Every card has its name.</source>
<translation>Lá nào cũng đã có tên.</translation>
</message>
<message>
<source>Exactly one up; on a 5, a 1.</source>
<translation>Lớn hơn đúng một; sau 5 là 1.</translation>
</message>
<message>
<source>Examples from play</source>
<translation>Mẫu từ lúc chơi</translation>
</message>
<message>
<source>Export</source>
<translation>Xuất</translation>
</message>
<message>
<source>Export the dataset</source>
<translation>Xuất bộ dữ liệu</translation>
</message>
<message>
<source>Export the deck</source>
<translation>Xuất bộ bài</translation>
</message>
<message>
<source>Exported to {file}.</source>
<translation>Đã xuất ra {file}.</translation>
</message>
<message>
<source>Export…</source>
<translation>Xuất…</translation>
</message>
<message>
<source>Extra</source>
<translation>Thừa</translation>
</message>
<message>
<source>Face down</source>
<translation>Lá úp</translation>
</message>
<message>
<source>False slap</source>
<translation>Đập nhầm</translation>
</message>
<message>
<source>File name:</source>
<translation>Tên tệp:</translation>
</message>
<message>
<source>Files in no format that is read: {count}.</source>
<translation>Số tệp có định dạng không đọc được: {count}.</translation>
</message>
<message>
<source>Files of type:</source>
<translation>Loại tệp:</translation>
</message>
<message>
<source>Find cards better</source>
<translation>Tìm bài tốt hơn</translation>
</message>
<message>
<source>Finding</source>
<translation>Tìm lá bài</translation>
</message>
<message>
<source>Fine-tunes the detector. It serves every deck.</source>
<translation>Tinh chỉnh bộ dò bài. Dùng được cho mọi bộ bài.</translation>
</message>
<message>
<source>First</source>
<translation>Đầu tiên</translation>
</message>
<message>
<source>Fly</source>
<translation>Ruồi</translation>
</message>
<message>
<source>For which game?</source>
<translation>Cho trò nào?</translation>
</message>
<message>
<source>Forget</source>
<translation>Quên đi</translation>
</message>
<message>
<source>Forget the picked cards</source>
<translation>Quên các lá đã chọn</translation>
</message>
<message>
<source>Forget the picked cards? Pictures: {count}.</source>
<translation>Quên các lá đã chọn? Số ảnh: {count}.</translation>
</message>
<message>
<source>Forgotten.</source>
<translation>Đã quên.</translation>
</message>
<message>
<source>Format</source>
<translation>Định dạng</translation>
</message>
<message>
<source>Forward</source>
<translation>Tiến</translation>
</message>
<message>
<source>Foul: {foul}</source>
<translation>Lỗi: {foul}</translation>
</message>
<message>
<source>Fouls</source>
<translation>Lỗi</translation>
</message>
<message>
<source>Found</source>
<translation>Tìm thấy</translation>
</message>
<message>
<source>Four alike are shown</source>
<translation>Đã lật bốn lá giống nhau</translation>
</message>
<message>
<source>Frames are split into train, validation and test. A README in the set says how to train on it.</source>
<translation>Khung hình được chia thành tập huấn luyện, kiểm định và kiểm tra. Tệp README đi kèm hướng dẫn cách huấn luyện.</translation>
</message>
<message>
<source>Frames dropped: {count}</source>
<translation>Khung hình bị bỏ: {count}</translation>
</message>
<message>
<source>Frames found: {frames}. Labels: {labels}.</source>
<translation>Số khung hình tìm thấy: {frames}. Số nhãn: {labels}.</translation>
</message>
<message>
<source>Frames from a camera, or scenes</source>
<translation>Số khung hình từ camera, hoặc số cảnh</translation>
</message>
<message>
<source>Frames kept: {count}.</source>
<translation>Số khung hình đã giữ: {count}.</translation>
</message>
<message>
<source>Frames labelled by a model, to be checked: {count}.</source>
<translation>Số khung hình do mô hình gán nhãn, cần kiểm tra: {count}.</translation>
</message>
<message>
<source>Frames scored: {frames}. Cards in them: {cards}.</source>
<translation>Số khung hình đã chấm: {frames}. Số lá trong đó: {cards}.</translation>
</message>
<message>
<source>Frames that box only corners, not whole cards, to be checked: {count}.</source>
<translation>Số khung hình chỉ khoanh góc chứ không khoanh cả lá, cần kiểm tra: {count}.</translation>
</message>
<message>
<source>Frames to export: {count}.</source>
<translation>Số khung hình sẽ xuất: {count}.</translation>
</message>
<message>
<source>Frames whose labels were replaced: {count}.</source>
<translation>Số khung hình đã được thay nhãn: {count}.</translation>
</message>
<message>
<source>Frames with a crowd of cards, to be checked: {count}.</source>
<translation>Số khung hình có cả đám lá bài, cần kiểm tra: {count}.</translation>
</message>
<message>
<source>Frames, least sure first</source>
<translation>Khung hình, kém chắc nhất trước</translation>
</message>
<message>
<source>Frog</source>
<translation>Ếch</translation>
</message>
<message>
<source>From a folder…</source>
<translation>Từ thư mục…</translation>
</message>
<message>
<source>From a phone…</source>
<translation>Từ điện thoại…</translation>
</message>
<message>
<source>From a video…</source>
<translation>Từ phim…</translation>
</message>
<message>
<source>From photos…</source>
<translation>Từ ảnh…</translation>
</message>
<message>
<source>From the camera</source>
<translation>Từ camera</translation>
</message>
<message>
<source>Full screen</source>
<translation>Toàn màn hình</translation>
</message>
<message>
<source>Game</source>
<translation>Trò chơi</translation>
</message>
<message>
<source>Gaps under {number} ms are too close to call.</source>
<translation>Cách nhau dưới {number} ms thì quá sát để phân định.</translation>
</message>
<message>
<source>Gardener</source>
<translation>Thợ vườn</translation>
</message>
<message>
<source>Generated scenes of a deck</source>
<translation>Cảnh tạo sẵn của một bộ bài</translation>
</message>
<message>
<source>Gift</source>
<translation>Cho bài</translation>
</message>
<message>
<source>Give your deck a name of its own. The built-in decks stay as they are.</source>
<translation>Hãy đặt tên riêng cho bộ bài. Các bộ có sẵn được giữ nguyên.</translation>
</message>
<message>
<source>Go back one model</source>
<translation>Quay về mô hình trước</translation>
</message>
<message>
<source>Go on</source>
<translation>Chơi tiếp</translation>
</message>
<message>
<source>Go on by hand</source>
<translation>Chuyển sang ghi tay</translation>
</message>
<message>
<source>Go on with the match</source>
<translation>Chơi tiếp ván dở</translation>
</message>
<message>
<source>Guard</source>
<translation>Bảo vệ</translation>
</message>
<message>
<source>Hand laid down</source>
<translation>Úp bài xuống</translation>
</message>
<message>
<source>Hard to tell apart: {pairs}. Show them again, closer or in better light.</source>
<translation>Khó phân biệt: {pairs}. Hãy cho xem lại, gần hơn hoặc sáng hơn.</translation>
</message>
<message>
<source>Hero</source>
<translation>Anh hùng</translation>
</message>
<message>
<source>Hidden until the game is over</source>
<translation>Ẩn cho đến khi hết ván</translation>
</message>
<message>
<source>History</source>
<translation>Lịch sử</translation>
</message>
<message>
<source>Home</source>
<translation>Trang đầu</translation>
</message>
<message>
<source>How many cards are left?</source>
<translation>Còn bao nhiêu lá?</translation>
</message>
<message>
<source>How much cheese is on the block?</source>
<translation>Khối còn bao nhiêu phô mai?</translation>
</message>
<message>
<source>I am out</source>
<translation>Tôi hết bài</translation>
</message>
<message>
<source>If the other side wants a card: 3, 2, 1, Panirak! It is their turn. If nobody does, burn the nest and deal a new one. The same side goes on.</source>
<translation>Nếu phía kia muốn một lá: 3, 2, 1, Panirak! Đến lượt họ. Nếu không ai muốn, hủy tổ và chia tổ mới. Vẫn phía cũ chơi tiếp.</translation>
</message>
<message>
<source>Illegal cheat</source>
<translation>Ăn gian sai luật</translation>
</message>
<message>
<source>Import a deck</source>
<translation>Nhập bộ bài</translation>
</message>
<message>
<source>Import a folder…</source>
<translation>Nhập thư mục…</translation>
</message>
<message>
<source>Import a set</source>
<translation>Nhập một bộ dữ liệu</translation>
</message>
<message>
<source>Import a zip or a file…</source>
<translation>Nhập zip hoặc tệp…</translation>
</message>
<message>
<source>Imported as {dataset}.</source>
<translation>Đã nhập với tên {dataset}.</translation>
</message>
<message>
<source>Imported as {deck}.</source>
<translation>Đã nhập với tên {deck}.</translation>
</message>
<message>
<source>Imported.</source>
<translation>Đã nhập.</translation>
</message>
<message>
<source>Import…</source>
<translation>Nhập…</translation>
</message>
<message>
<source>In use: {file}</source>
<translation>Đang dùng: {file}</translation>
</message>
<message>
<source>Insert a missed event after it</source>
<translation>Chèn sự kiện bị sót vào sau</translation>
</message>
<message>
<source>Is the phone on the same Wi-Fi as this computer, and not on mobile data or a VPN?</source>
<translation>Điện thoại có dùng chung Wi-Fi với máy tính này, chứ không phải dữ liệu di động hay VPN không?</translation>
</message>
<message>
<source>Is the round over?</source>
<translation>Đã hết vòng chưa?</translation>
</message>
<message>
<source>It could not be deleted</source>
<translation>Không xóa được</translation>
</message>
<message>
<source>It could not be opened</source>
<translation>Không mở được</translation>
</message>
<message>
<source>It could not be saved</source>
<translation>Không lưu được</translation>
</message>
<message>
<source>It could not be saved: {cause}</source>
<translation>Không lưu được: {cause}</translation>
</message>
<message>
<source>It warns once that the connection is not private, since this computer signs its own certificate. Choose Advanced or Show Details, and go on.</source>
<translation>Điện thoại sẽ cảnh báo một lần rằng kết nối không riêng tư, vì máy tính này tự ký chứng chỉ. Chọn Nâng cao hoặc Hiển thị chi tiết, rồi đi tiếp.</translation>
</message>
<message>
<source>It was not played</source>
<translation>Không ai đánh</translation>
</message>
<message>
<source>It was played</source>
<translation>Đã được đánh</translation>
</message>
<message>
<source>Its clip is blurred, all but the cards in play. Nothing is sent.</source>
<translation>Đoạn phim được làm mờ, trừ các lá đang chơi. Không có gì được gửi đi.</translation>
</message>
<message>
<source>Its copies. Pick some, to change only those</source>
<translation>Các bản giống nó. Chọn vài lá để chỉ sửa những lá đó</translation>
</message>
<message>
<source>Its mistakes</source>
<translation>Các lỗi của mô hình</translation>
</message>
<message>
<source>Jack</source>
<translation>Bồi</translation>
</message>
<message>
<source>Keep ours</source>
<translation>Giữ luật này</translation>
</message>
<message>
<source>Keep score by hand</source>
<translation>Ghi điểm bằng tay</translation>
</message>
<message>
<source>Kind {number}</source>
<translation>Loại {number}</translation>
</message>
<message>
<source>Kinds are numbered for you. If two pictures are of one kind, pick one and click the other here.</source>
<translation>Các loại được đánh số sẵn. Nếu hai ảnh cùng một loại, chọn một ảnh rồi bấm ảnh kia ở đây.</translation>
</message>
<message>
<source>Kinds so far: {count}. An ordinary pack must be taught, since its suits differ.</source>
<translation>Số loại hiện có: {count}. Bộ bài tây thì phải dạy, vì các chất khác nhau.</translation>
</message>
<message>
<source>Kinds so far: {count}. The usual box has {usual}.</source>
<translation>Số loại hiện có: {count}. Hộp thông thường có {usual}.</translation>
</message>
<message>
<source>King</source>
<translation>Nhà vua</translation>
</message>
<message>
<source>Label files with no picture: {count}.</source>
<translation>Số tệp nhãn không có ảnh: {count}.</translation>
</message>
<message>
<source>Labels changed: {count}. Undo is under Review.</source>
<translation>Số nhãn đã đổi: {count}. Hoàn tác nằm ở trang Duyệt.</translation>
</message>
<message>
<source>Labels left out as empty or double: {count}.</source>
<translation>Số nhãn bị bỏ vì rỗng hoặc trùng: {count}.</translation>
</message>
<message>
<source>Labels of each name</source>
<translation>Số nhãn của từng tên</translation>
</message>
<message>
<source>Last chance</source>
<translation>Cơ hội cuối</translation>
</message>
<message>
<source>Lay a card face up in the middle, to check the view.</source>
<translation>Đặt ngửa một lá ở giữa bàn để kiểm tra góc nhìn.</translation>
</message>
<message>
<source>Lay about a dozen cards face up, a little apart, and take your hands away.</source>
<translation>Đặt ngửa khoảng mười hai lá, hơi cách nhau, rồi rút tay ra.</translation>
</message>
<message>
<source>Lay cards out under a camera, or pick a video or photos. Frames that add something are kept.</source>
<translation>Bày bài dưới camera, hoặc chọn video hay ảnh. Khung hình nào có điều mới sẽ được giữ lại.</translation>
</message>
<message>
<source>Lay one card of each kind face up, a little apart, and take your hands away.</source>
<translation>Đặt ngửa mỗi loại một lá, hơi cách nhau, rồi rút tay ra.</translation>
</message>
<message>
<source>Lay out other cards, and take your hands away.</source>
<translation>Hãy bày các lá khác, rồi rút tay ra.</translation>
</message>
<message>
<source>Lay rows in the buttons' order, each from the picture's left. Top row: {cards}.</source>
<translation>Xếp các hàng theo thứ tự các nút, từ bên trái hình. Hàng trên cùng: {cards}.</translation>
</message>
<message>
<source>Lean a phone over the edge.</source>
<translation>Nghiêng điện thoại ra ngoài mép.</translation>
</message>
<message>
<source>Learn from</source>
<translation>Học từ</translation>
</message>
<message>
<source>Learnt from play</source>
<translation>Học khi chơi</translation>
</message>
<message>
<source>Left out as already held: {count}.</source>
<translation>Bỏ qua vì đã có: {count}.</translation>
</message>
<message>
<source>Left out as copies of another picture: {count}.</source>
<translation>Bỏ qua vì trùng với ảnh khác: {count}.</translation>
</message>
<message>
<source>Left out as in none of the set's splits: {count}.</source>
<translation>Bỏ qua vì không thuộc phần nào của bộ: {count}.</translation>
</message>
<message>
<source>Left out as synthetic: {count}.</source>
<translation>Bỏ qua vì là ảnh tổng hợp: {count}.</translation>
</message>
<message>
<source>Left out since the model learnt from them: {count}.</source>
<translation>Bỏ qua vì mô hình đã học từ đó: {count}.</translation>
</message>
<message>
<source>Left out since the model may have learnt from them: {count}.</source>
<translation>Bỏ qua vì mô hình có thể đã học từ đó: {count}.</translation>
</message>
<message>
<source>Left out until you review them: {count}.</source>
<translation>Tạm bỏ ra cho đến khi bạn duyệt: {count}.</translation>
</message>
<message>
<source>Left out with no label file: {count}.</source>
<translation>Bỏ qua vì không có tệp nhãn: {count}.</translation>
</message>
<message>
<source>Let it stand</source>
<translation>Cho qua</translation>
</message>
<message>
<source>Light</source>
<translation>Sáng</translation>
</message>
<message>
<source>List View</source>
<translation>Dạng danh sách</translation>
</message>
<message>
<source>Look again</source>
<translation>Tìm lại</translation>
</message>
<message>
<source>Look in:</source>
<translation>Tìm trong:</translation>
</message>
<message>
<source>Make cards vanish: one at a time, with your hand above the table, never during an accusation, and never your last. A moth leaves only by cheating.</source>
<translation>Làm bài biến mất: mỗi lần một lá, tay ở trên mặt bàn, không làm khi đang tố cáo, và không phải lá cuối. Bướm đêm chỉ bỏ được bằng cách ăn gian.</translation>
</message>
<message>
<source>Make scenes on a photo of your table…</source>
<translation>Tạo cảnh trên ảnh chụp bàn của bạn…</translation>
</message>
<message>
<source>Matches</source>
<translation>Số ván</translation>
</message>
<message>
<source>Mice</source>
<translation>Chuột</translation>
</message>
<message>
<source>Minutes left: {minutes}.</source>
<translation>Số phút còn lại: {minutes}.</translation>
</message>
<message>
<source>Mirrored</source>
<translation>Lật gương</translation>
</message>
<message>
<source>Missed</source>
<translation>Bỏ sót</translation>
</message>
<message>
<source>Models</source>
<translation>Mô hình</translation>
</message>
<message>
<source>Moment of the video</source>
<translation>Thời điểm trong phim</translation>
</message>
<message>
<source>Moosh dari!</source>
<translation>Moosh dari! Có chuột!</translation>
</message>
<message>
<source>Mooshtatil</source>
<translation>Mooshtatil</translation>
</message>
<message>
<source>More</source>
<translation>Thêm</translation>
</message>
<message>
<source>More than one card</source>
<translation>Nhiều hơn một lá</translation>
</message>
<message>
<source>Mosquito</source>
<translation>Muỗi</translation>
</message>
<message>
<source>Mosquito and cockroach</source>
<translation>Muỗi và gián</translation>
</message>
<message>
<source>Mosquito! Slap it.</source>
<translation>Muỗi! Đập đi.</translation>
</message>
<message>
<source>Mosquito: slap it! The slowest takes a card from everyone.</source>
<translation>Muỗi: đập đi! Người chậm nhất nhận một lá từ mỗi người.</translation>
</message>
<message>
<source>Moth</source>
<translation>Bướm đêm</translation>
</message>
<message>
<source>Moths</source>
<translation>Bướm đêm</translation>
</message>
<message>
<source>My cards</source>
<translation>Bài của tôi</translation>
</message>
<message>
<source>My deck</source>
<translation>Bộ bài của tôi</translation>
</message>
<message>
<source>Name</source>
<translation>Tên</translation>
</message>
<message>
<source>Name all from this deck</source>
<translation>Đặt tên tất cả theo bộ bài này</translation>
</message>
<message>
<source>Name it, or say that it is none. Until then the frame is not used.</source>
<translation>Hãy đặt tên, hoặc cho biết đó không phải lá bài. Trước đó khung hình sẽ không được dùng.</translation>
</message>
<message>
<source>Named rightly</source>
<translation>Gọi đúng tên</translation>
</message>
<message>
<source>Named wrongly</source>
<translation>Gọi sai tên</translation>
</message>
<message>
<source>New</source>
<translation>Mới</translation>
</message>
<message>
<source>New Folder</source>
<translation>Thư mục mới</translation>
</message>
<message>
<source>New nest</source>
<translation>Tổ mới</translation>
</message>
<message>
<source>Next</source>
<translation>Tiếp</translation>
</message>
<message>
<source>Next frame</source>
<translation>Khung sau</translation>
</message>
<message>
<source>Next game</source>
<translation>Trò tiếp theo</translation>
</message>
<message>
<source>No</source>
<translation>Không</translation>
</message>
<message>
<source>No camera found</source>
<translation>Không thấy camera</translation>
</message>
<message>
<source>No camera needed.</source>
<translation>Không cần camera.</translation>
</message>
<message>
<source>No camera picture. A phone photo of many cards does as well.</source>
<translation>Không có hình từ camera. Ảnh điện thoại chụp nhiều lá cũng được.</translation>
</message>
<message>
<source>No card in {files}.</source>
<translation>Không có lá bài nào trong {files}.</translation>
</message>
<message>
<source>No card is missing.</source>
<translation>Không thiếu lá nào.</translation>
</message>
<message>
<source>No card is picked</source>
<translation>Chưa chọn lá nào</translation>
</message>
<message>
<source>No card was found.</source>
<translation>Không tìm thấy lá bài nào.</translation>
</message>
<message>
<source>No cards</source>
<translation>Không có bài</translation>
</message>
<message>
<source>No frames yet. Add some under Collect, or switch on collecting during a match.</source>
<translation>Chưa có khung hình nào. Hãy thêm ở trang Thu thập, hoặc bật thu thập trong khi chơi.</translation>
</message>
<message>
<source>No jack</source>
<translation>Không phải Bồi</translation>
</message>
<message>
<source>No match has been played yet.</source>
<translation>Chưa chơi ván nào.</translation>
</message>
<message>
<source>No mistakes.</source>
<translation>Không có lỗi nào.</translation>
</message>
<message>
<source>No name</source>
<translation>Chưa có tên</translation>
</message>
<message>
<source>No name yet</source>
<translation>Chưa chọn tên</translation>
</message>
<message>
<source>No other reading of these frames came near.</source>
<translation>Không cách hiểu nào khác về các khung hình này gần bằng.</translation>
</message>
<message>
<source>No phone has come yet</source>
<translation>Chưa có điện thoại nào vào</translation>
</message>
<message>
<source>No picture</source>
<translation>Không có hình</translation>
</message>
<message>
<source>No round is being played.</source>
<translation>Không có vòng nào đang chơi.</translation>
</message>
<message>
<source>No slap seen</source>
<translation>Không thấy đập</translation>
</message>
<message>
<source>Nobody</source>
<translation>Không ai</translation>
</message>
<message>
<source>Nobody got away with a card.</source>
<translation>Không ai ăn gian trót lọt lá nào.</translation>
</message>
<message>
<source>Nobody has a card left to play.</source>
<translation>Không ai còn bài để đánh.</translation>
</message>
<message>
<source>None</source>
<translation>Không có</translation>
</message>
<message>
<source>None yet</source>
<translation>Chưa có</translation>
</message>
<message>
<source>None yet: the models that came with the program are in use.</source>
<translation>Chưa có: đang dùng các mô hình đi kèm chương trình.</translation>
</message>
<message>
<source>Not a card (Del)</source>
<translation>Không phải lá bài (Del)</translation>
</message>
<message>
<source>Not copies</source>
<translation>Không trùng nhau</translation>
</message>
<message>
<source>Not every hand was seen. The slowest is one of {players}: the table decides.</source>
<translation>Không thấy đủ mọi bàn tay. Người chậm nhất là một trong {players}: cả bàn quyết định.</translation>
</message>
<message>
<source>Not filming</source>
<translation>Không quay</translation>
</message>
<message>
<source>Not finished</source>
<translation>Chưa xong</translation>
</message>
<message>
<source>Not in the nest</source>
<translation>Không có trong tổ</translation>
</message>
<message>
<source>Not the guard</source>
<translation>Không phải bảo vệ</translation>
</message>
<message>
<source>Nothing has been saved in this deck yet.</source>
<translation>Bộ bài này chưa lưu gì cả.</translation>
</message>
<message>
<source>Nothing was changed: {cause}</source>
<translation>Không có gì thay đổi: {cause}</translation>
</message>
<message>
<source>Number</source>
<translation>Số</translation>
</message>
<message>
<source>Numbers</source>
<translation>Lá số</translation>
</message>
<message>
<source>OK</source>
<translation>Được</translation>
</message>
<message>
<source>Of a camera or a video, keep only the cards' surroundings</source>
<translation>Với camera hoặc video, chỉ giữ phần quanh các lá bài</translation>
</message>
<message>
<source>Old</source>
<translation>Cũ</translation>
</message>
<message>
<source>On a desk lamp</source>
<translation>Trên đèn bàn</translation>
</message>
<message>
<source>On a pile of books</source>
<translation>Trên chồng sách</translation>
</message>
<message>
<source>On turn</source>
<translation>Đến lượt</translation>
</message>
<message>
<source>One class for all cards, instead of one for each name</source>
<translation>Một lớp chung cho mọi lá, thay vì mỗi tên một lớp</translation>
</message>
<message>
<source>One click names the picked card, and picks the next.</source>
<translation>Một cú bấm sẽ đặt tên lá đang chọn và chuyển sang lá kế.</translation>
</message>
<message>
<source>One side plays at a time, all at once. Swap one card at a time with the nest, as often as you like. Lay your hand face down when you are done.</source>
<translation>Mỗi lượt một phía bàn cùng chơi một lúc. Mỗi lần đổi một lá với tổ, bao nhiêu lần cũng được. Xong thì úp bài xuống.</translation>
</message>
<message>
<source>One up or one down; 1 and 5 are neighbours.</source>
<translation>Hơn hoặc kém một; 1 và 5 liền nhau.</translation>
</message>
<message>
<source>Only number cards may be thrown on a cockroach.</source>
<translation>Chỉ được ném lá số lên gián.</translation>
</message>
<message>
<source>Only the guard accuses, and may not cheat. A cheat who is caught keeps the card, may be given another, and becomes the guard. A guard who is wrong draws a card.</source>
<translation>Chỉ bảo vệ được tố cáo, và không được ăn gian. Ai bị bắt phải giữ lại lá đó, có thể nhận thêm một lá, và làm bảo vệ. Bảo vệ tố sai thì rút một lá.</translation>
</message>
<message>
<source>Only {number} frames a second: too few for slaps. More light may help.</source>
<translation>Chỉ {number} khung hình mỗi giây: quá ít để xét đập bài. Thêm đèn có thể đỡ hơn.</translation>
</message>
<message>
<source>Open</source>
<translation>Mở</translation>
</message>
<message>
<source>Open a table file</source>
<translation>Mở tệp bàn chơi</translation>
</message>
<message>
<source>Open the contact sheet</source>
<translation>Mở bảng ảnh mẫu</translation>
</message>
<message>
<source>Open the plots</source>
<translation>Mở các biểu đồ</translation>
</message>
<message>
<source>Opening…</source>
<translation>Đang mở…</translation>
</message>
<message>
<source>Or they look at it, and offer it to someone who has not seen it.</source>
<translation>Hoặc họ xem lá bài, rồi đưa tiếp cho người chưa xem.</translation>
</message>
<message>
<source>Or type any name</source>
<translation>Hoặc gõ tên bất kỳ</translation>
</message>
<message>
<source>Ordinary pack</source>
<translation>Bài tây</translation>
</message>
<message>
<source>Other ways…</source>
<translation>Cách khác…</translation>
</message>
<message>
<source>Out</source>
<translation>Bị loại</translation>
</message>
<message>
<source>Out of turn</source>
<translation>Sai lượt</translation>
</message>
<message>
<source>Painter</source>
<translation>Họa sĩ</translation>
</message>
<message>
<source>Panirak!</source>
<translation>Panirak!</translation>
</message>
<message>
<source>Panirak! It is the turn of {players}.</source>
<translation>Panirak! Đến lượt {players}.</translation>
</message>
<message>
<source>Parent Directory</source>
<translation>Thư mục cha</translation>
</message>
<message>
<source>Partly hidden, so left out: {count}. Lay them apart.</source>
<translation>Bị che một phần nên bỏ qua: {count}. Hãy đặt tách ra.</translation>
</message>
<message>
<source>Partners collect four mice alike, and signal in secret.</source>
<translation>Đồng đội gom bốn chuột giống nhau và ra ám hiệu.</translation>
</message>
<message>
<source>Pass the turn</source>
<translation>Chuyển lượt</translation>
</message>
<message>
<source>Passing it on</source>
<translation>Đưa tiếp</translation>
</message>
<message>
<source>Paste</source>
<translation>Dán</translation>
</message>
<message>
<source>Pause</source>
<translation>Tạm dừng</translation>
</message>
<message>
<source>Paused</source>
<translation>Đang tạm dừng</translation>
</message>
<message>
<source>Phone</source>
<translation>Điện thoại</translation>
</message>
<message>
<source>Phones</source>
<translation>Điện thoại</translation>
</message>
<message>
<source>Phones as remotes</source>
<translation>Dùng điện thoại làm điều khiển</translation>
</message>
<message>
<source>Phones cannot reach this computer. Is it on a Wi-Fi?</source>
<translation>Điện thoại không thể kết nối tới máy tính này. Máy đã vào Wi-Fi chưa?</translation>
</message>
<message>
<source>Photo finish</source>
<translation>Ảnh về đích</translation>
</message>
<message>
<source>Photos of cards</source>
<translation>Ảnh chụp các lá bài</translation>
</message>
<message>
<source>Pick a card first.</source>
<translation>Hãy chọn một lá trước.</translation>
</message>
<message>
<source>Pick all</source>
<translation>Chọn tất cả</translation>
</message>
<message>
<source>Pick your name, and play from your seat.</source>
<translation>Chọn tên của bạn, và chơi ngay tại chỗ ngồi.</translation>
</message>
<message>
<source>Pictures</source>
<translation>Ảnh</translation>
</message>
<message>
<source>Pictures stay on this computer: {used} of at most {limit} MB.</source>
<translation>Ảnh chỉ nằm trên máy này: {used} trên tối đa {limit} MB.</translation>
</message>
<message>
<source>Pictures that could not be read: {count}.</source>
<translation>Số ảnh không đọc được: {count}.</translation>
</message>
<message>
<source>Pirate</source>
<translation>Cướp biển</translation>
</message>
<message>
<source>Play</source>
<translation>Phát</translation>
</message>
<message>
<source>Play any higher value, and a 1 on a 5. Everyone slaps, and nobody may play a moth.</source>
<translation>Đánh số nào lớn hơn cũng được, sau 5 là 1. Ai cũng phải đập, không ai được đánh bướm đêm.</translation>
</message>
<message>
<source>Play goes on from the table as it is now.</source>
<translation>Chơi tiếp từ bàn như hiện tại.</translation>
</message>
<message>
<source>Play starts as soon as it is there.</source>
<translation>Có camera là chơi ngay.</translation>
</message>
<message>
<source>Play with a camera</source>
<translation>Chơi với camera</translation>
</message>
<message>
<source>Player {number}</source>
<translation>Người chơi {number}</translation>
</message>
<message>
<source>Players</source>
<translation>Người chơi</translation>
</message>
<message>
<source>Plug one in, or see how to use a phone.</source>
<translation>Hãy cắm một cái, hoặc xem cách dùng điện thoại.</translation>
</message>
<message>
<source>Precision</source>
<translation>Độ chính xác</translation>
</message>
<message>
<source>Preparing the pictures…</source>
<translation>Đang chuẩn bị ảnh…</translation>
</message>
<message>
<source>Press “Start the camera”, and allow it.</source>
<translation>Bấm “Bật camera” và cho phép.</translation>
</message>
<message>
<source>Previous frame</source>
<translation>Khung trước</translation>
</message>
<message>
<source>Print cards</source>
<translation>In bài</translation>
</message>
<message>
<source>Print or share…</source>
<translation>In hoặc chia sẻ…</translation>
</message>
<message>
<source>Print {file} at 100%, on both sides, flipped on the long edge.</source>
<translation>In {file} ở cỡ 100%, hai mặt, lật theo cạnh dài.</translation>
</message>
<message>
<source>Print…</source>
<translation>In…</translation>
</message>
<message>
<source>Progress</source>
<translation>Tiến độ</translation>
</message>
<message>
<source>Put right. Play on.</source>
<translation>Đã sửa. Chơi tiếp.</translation>
</message>
<message>
<source>Put the nest back. Not done yet: {players}.</source>
<translation>Đặt tổ lại. Chưa xong: {players}.</translation>
</message>
<message>
<source>Rarest: {cards}.</source>
<translation>Hiếm nhất: {cards}.</translation>
</message>
<message>
<source>Rat</source>
<translation>Chuột cống</translation>
</message>
<message>
<source>Read by the model, {sure}% sure.</source>
<translation>Do mô hình đọc, chắc {sure}%.</translation>
</message>
<message>
<source>Reading the frames…</source>
<translation>Đang đọc các khung hình…</translation>
</message>
<message>
<source>Recall</source>
<translation>Độ bao phủ</translation>
</message>
<message>
<source>Redo</source>
<translation>Làm lại</translation>
</message>
<message>
<source>Referee a video file</source>
<translation>Xét một tệp video</translation>
</message>
<message>
<source>Rejected: {count}. Their like will not be collected again.</source>
<translation>Đã loại: {count}. Những thứ giống vậy sẽ không được thu thập nữa.</translation>
</message>
<message>
<source>Rematch</source>
<translation>Ván nữa</translation>
</message>
<message>
<source>Remove</source>
<translation>Bỏ đi</translation>
</message>
<message>
<source>Rename</source>
<translation>Đổi tên</translation>
</message>
<message>
<source>Rename (F2)</source>
<translation>Đổi tên (F2)</translation>
</message>
<message>
<source>Replay</source>
<translation>Phát lại</translation>
</message>
<message>
<source>Report a wrong call…</source>
<translation>Báo phán quyết sai…</translation>
</message>
<message>
<source>Resume</source>
<translation>Tiếp tục</translation>
</message>
<message>
<source>Review</source>
<translation>Duyệt</translation>
</message>
<message>
<source>Right about your partner: take one from the block. Wrong: put one back. Right about a rival: take one of theirs. Wrong: give them one. The block pays for a team that has none.</source>
<translation>Đoán đúng đồng đội: lấy một miếng từ khối. Sai: trả lại một miếng. Đoán đúng đối thủ: lấy của họ một miếng. Sai: đưa họ một miếng. Đội hết phô mai thì khối trả thay.</translation>
</message>
<message>
<source>Rightly: four alike</source>
<translation>Đúng: bốn lá giống nhau</translation>
</message>
<message>
<source>Round over</source>
<translation>Hết vòng</translation>
</message>
<message>
<source>Round {count}: {player} is the guard, and plays first.</source>
<translation>Vòng {count}: {player} làm bảo vệ và đi trước.</translation>
</message>
<message>
<source>Round {number} of {total}</source>
<translation>Vòng {number}/{total}</translation>
</message>
<message>
<source>Round {number} of {total}. The guard is {player}.</source>
<translation>Vòng {number}/{total}. Bảo vệ là {player}.</translation>
</message>
<message>
<source>Row {row} has {count} different cards, not {wanted}: mend it and cut again, or click the names.</source>
<translation>Hàng {row} có {count} lá khác nhau chứ không phải {wanted}: sửa rồi cắt lại, hoặc bấm vào tên.</translation>
</message>
<message>
<source>Rules</source>
<translation>Luật chơi</translation>
</message>
<message>
<source>Save</source>
<translation>Lưu</translation>
</message>
<message>
<source>Save as CSV…</source>
<translation>Lưu CSV…</translation>
</message>
<message>
<source>Save the clip…</source>
<translation>Lưu đoạn phim…</translation>
</message>
<message>
<source>Save the deck as a PDF to print</source>
<translation>Lưu bộ bài thành PDF để in</translation>
</message>
<message>
<source>Save the match</source>
<translation>Lưu ván</translation>
</message>
<message>
<source>Save the record…</source>
<translation>Lưu biên bản…</translation>
</message>
<message>
<source>Save the table…</source>
<translation>Lưu bàn chơi…</translation>
</message>
<message>
<source>Saved as {file}</source>
<translation>Đã lưu thành {file}</translation>
</message>
<message>
<source>Saved faces</source>
<translation>Mặt bài đã lưu</translation>
</message>
<message>
<source>Saved.</source>
<translation>Đã lưu.</translation>
</message>
<message>
<source>Saving…</source>
<translation>Đang lưu…</translation>
</message>
<message>
<source>Scan the code with a phone that is on the same Wi-Fi.</source>
<translation>Quét mã bằng điện thoại dùng chung Wi-Fi.</translation>
</message>
<message>
<source>Scan the code with every phone that is on the same Wi-Fi.</source>
<translation>Quét mã bằng từng điện thoại dùng chung Wi-Fi.</translation>
</message>
<message>
<source>Scenes are made of a deck that has been taught. Pick one first.</source>
<translation>Cảnh được tạo từ một bộ bài đã dạy. Hãy chọn một bộ trước.</translation>
</message>
<message>
<source>Scenes made: {count}. They are only ever trained on.</source>
<translation>Số cảnh đã tạo: {count}. Chúng chỉ dùng để huấn luyện.</translation>
</message>
<message>
<source>Score a folder…</source>
<translation>Chấm một thư mục…</translation>
</message>
<message>
<source>Score again</source>
<translation>Chấm lại</translation>
</message>
<message>
<source>Score them 0</source>
<translation>Tính 0 điểm</translation>
</message>
<message>
<source>Score this dataset</source>
<translation>Chấm bộ dữ liệu này</translation>
</message>
<message>
<source>Scoring the old and the new model…</source>
<translation>Đang chấm mô hình cũ và mới…</translation>
</message>
<message>
<source>Scorpion</source>
<translation>Bọ cạp</translation>
</message>
<message>
<source>Seat by reaching in</source>
<translation>Đưa tay vào để xếp chỗ</translation>
</message>
<message>
<source>Select All</source>
<translation>Chọn tất cả</translation>
</message>
<message>
<source>Settings</source>
<translation>Cài đặt</translation>
</message>
<message>
<source>Shed your cards by playing them, or by cheating them away.</source>
<translation>Bỏ hết bài bằng cách đánh ra, hoặc ăn gian.</translation>
</message>
<message>
<source>Show a card's back too, and name it “{name}”.</source>
<translation>Hãy cho xem cả mặt sau một lá và đặt tên là “{name}”.</translation>
</message>
<message>
<source>Show every event</source>
<translation>Hiện mọi diễn biến</translation>
</message>
<message>
<source>Show hidden files</source>
<translation>Hiện tệp ẩn</translation>
</message>
<message>
<source>Show in its frame</source>
<translation>Xem trong khung hình</translation>
</message>
<message>
<source>Show the picture</source>
<translation>Hiện hình camera</translation>
</message>
<message>
<source>Shuffle and deal</source>
<translation>Xào và chia bài</translation>
</message>
<message>
<source>Sign both in to one Apple account. Lock the phone, and keep it near and still. Then look again.</source>
<translation>Đăng nhập cả hai vào cùng tài khoản Apple. Khóa điện thoại, để gần và giữ yên. Rồi bấm Tìm lại.</translation>
</message>
<message>
<source>Simulated games, judged from their pixels.</source>
<translation>Các ván mô phỏng, được xét chỉ từ hình ảnh.</translation>
</message>
<message>
<source>Size</source>
<translation>Kích thước</translation>
</message>
<message>
<source>Skier</source>
<translation>Trượt tuyết</translation>
</message>
<message>
<source>Skip</source>
<translation>Bỏ qua</translation>
</message>
<message>
<source>Slap</source>
<translation>Đập bài</translation>
</message>
<message>
<source>Slap it! The first hand takes the whole pile, and the next player starts a new one. A jack that is covered is gone.</source>
<translation>Đập đi! Tay đầu tiên lấy cả chồng bài, và người kế tiếp mở chồng mới. Lá Bồi đã bị đè lên thì không tính nữa.</translation>
</message>
<message>
<source>Slapjack</source>
<translation>Đập Bồi</translation>
</message>
<message>
<source>Sleeper</source>
<translation>Ngủ gật</translation>
</message>
<message>
<source>Slide a card face down to someone, and name an animal. You may lie.</source>
<translation>Đẩy một lá úp cho ai đó và nói tên một con vật. Được phép nói dối.</translation>
</message>
<message>
<source>Slide to a moment that shows the cards, and cut them out.</source>
<translation>Kéo tới lúc thấy rõ các lá bài rồi cắt ra.</translation>
</message>
<message>
<source>Someone gave no card</source>
<translation>Có người không đưa bài</translation>
</message>
<message>
<source>Something went wrong. The match goes on.</source>
<translation>Có trục trặc. Ván vẫn tiếp tục.</translation>
</message>
<message>
<source>Sounds</source>
<translation>Âm thanh</translation>
</message>
<message>
<source>Space: the next card. 1 to 4: a corner. Arrows: move it, further with Shift.</source>
<translation>Phím cách: lá kế. 1 đến 4: một góc. Mũi tên: di chuyển, giữ Shift để đi xa hơn.</translation>
</message>
<message>
<source>Speak the calls</source>
<translation>Đọc to phán quyết</translation>
</message>
<message>
<source>Spider</source>
<translation>Nhện</translation>
</message>
<message>
<source>Spider and ant</source>
<translation>Nhện và kiến</translation>
</message>
<message>
<source>Spider! {player} may give a card away.</source>
<translation>Nhện! {player} được cho đi một lá.</translation>
</message>
<message>
<source>Spider: you may give a card away, but not a moth. Ant: everyone else draws a card.</source>
<translation>Nhện: bạn được cho đi một lá, trừ bướm đêm. Kiến: những người khác rút một lá.</translation>
</message>
<message>
<source>Splits that the set names and does not hold: {count}.</source>
<translation>Số phần được khai báo nhưng không có trong bộ: {count}.</translation>
</message>
<message>
<source>Spread your cards in the middle</source>
<translation>Trải bài ra giữa bàn</translation>
</message>
<message>
<source>Start</source>
<translation>Bắt đầu</translation>
</message>
<message>
<source>Start an IP camera app on the same Wi-Fi, and type the address of its video here.</source>
<translation>Mở một ứng dụng camera IP trên cùng mạng Wi-Fi, rồi nhập địa chỉ video của nó vào đây.</translation>
</message>
<message>
<source>Start the round</source>
<translation>Bắt đầu vòng</translation>
</message>
<message>
<source>Start training</source>
<translation>Bắt đầu huấn luyện</translation>
</message>
<message>
<source>Starting…</source>
<translation>Đang bắt đầu…</translation>
</message>
<message>
<source>Step back</source>
<translation>Lùi một khung</translation>
</message>
<message>
<source>Step down</source>
<translation>Giảm</translation>
</message>
<message>
<source>Step on</source>
<translation>Tiến một khung</translation>
</message>
<message>
<source>Step up</source>
<translation>Tăng</translation>
</message>
<message>
<source>Still lying there, and not counted again: {count}.</source>
<translation>Vẫn nằm đó nên không đếm lại: {count}.</translation>
</message>
<message>
<source>Still missing: {cards}.</source>
<translation>Còn thiếu: {cards}.</translation>
</message>
<message>
<source>Stink bug</source>
<translation>Bọ xít</translation>
</message>
<message>
<source>Stop</source>
<translation>Dừng</translation>
</message>
<message>
<source>Stop using it</source>
<translation>Thôi dùng</translation>
</message>
<message>
<source>Stop using the model that was trained last?</source>
<translation>Thôi dùng mô hình vừa huấn luyện gần nhất?</translation>
</message>
<message>
<source>Stopped.</source>
<translation>Đã dừng.</translation>
</message>
<message>
<source>Stream</source>
<translation>Luồng video</translation>
</message>
<message>
<source>Swap</source>
<translation>Đổi bài</translation>
</message>
<message>
<source>Swapping</source>
<translation>Đổi bài</translation>
</message>
<message>
<source>Switch and judge again</source>
<translation>Đổi luật và xét lại</translation>
</message>
<message>
<source>Synthetic</source>
<translation>Tổng hợp</translation>
</message>
<message>
<source>Table Referee is already open. Matches in this window will not be saved.</source>
<translation>Table Referee đang mở rồi. Các ván trong cửa sổ này sẽ không được lưu.</translation>
</message>
<message>
<source>Take it back</source>
<translation>Rút lại</translation>
</message>
<message>
<source>Take the table as it is now</source>
<translation>Lấy bàn như hiện tại</translation>
</message>
<message>
<source>Take {card} back: this round has not been scored yet.</source>
<translation>Lấy lại {card}: vòng này chưa tính điểm.</translation>
</message>
<message>
<source>Tape it on, between two piles.</source>
<translation>Dán băng keo, gác lên hai chồng sách.</translation>
</message>
<message>
<source>Teach</source>
<translation>Dạy</translation>
</message>
<message>
<source>Teach a deck</source>
<translation>Dạy bộ bài</translation>
</message>
<message>
<source>Teach it now…</source>
<translation>Dạy ngay…</translation>
</message>
<message>
<source>Teach our own…</source>
<translation>Dạy bộ của mình…</translation>
</message>
<message>
<source>Team {number}</source>
<translation>Đội {number}</translation>
</message>
<message>
<source>That card was not read. No card moves until it is named.</source>
<translation>Chưa đọc được lá đó. Chưa chuyển lá nào cho đến khi biết đó là lá gì.</translation>
</message>
<message>
<source>That was no jack. No card moves.</source>
<translation>Không phải lá Bồi. Không ai mất lá nào.</translation>
</message>
<message>
<source>That was no jack: {player} gives a card to {target}.</source>
<translation>Không phải lá Bồi: {player} đưa một lá cho {target}.</translation>
</message>
<message>
<source>That was the last frame.</source>
<translation>Đó là khung hình cuối.</translation>
</message>
<message>
<source>The aim</source>
<translation>Mục tiêu</translation>
</message>
<message>
<source>The ant was a last card: put back the cards drawn for it.</source>
<translation>Kiến là lá cuối: trả lại các lá đã rút vì nó.</translation>
</message>
<message>
<source>The arrow keys move this seat round the table.</source>
<translation>Các phím mũi tên dời chỗ ngồi này quanh bàn.</translation>
</message>
<message>
<source>The block</source>
<translation>Khối phô mai</translation>
</message>
<message>
<source>The boxed game: one up or one down. A mosquito's player does not slap; the guard may play moths.</source>
<translation>Luật trong hộp: hơn hoặc kém một. Người đánh muỗi không đập; bảo vệ được đánh bướm đêm.</translation>
</message>
<message>
<source>The camera gives no picture. Collecting goes on when it does.</source>
<translation>Camera không có hình. Khi có hình trở lại, việc thu thập sẽ tiếp tục.</translation>
</message>
<message>
<source>The camera has moved. Nothing is judged until it knows the seats.</source>
<translation>Camera đã bị di chuyển. Chưa biết chỗ ngồi thì chưa phân xử.</translation>
</message>
<message>
<source>The camera has moved. Who sits where?</source>
<translation>Camera đã bị di chuyển. Ai ngồi đâu?</translation>
</message>
<message>
<source>The camera is gone. Plug it in again, and refereeing goes on.</source>
<translation>Mất camera. Cắm lại là trọng tài làm việc tiếp.</translation>
</message>
<message>
<source>The camera is too low: {number}° from straight down. Raise it.</source>
<translation>Camera quá thấp: lệch {number}° so với phương thẳng đứng. Hãy nâng lên.</translation>
</message>
<message>
<source>The camera sees only darkness. Refereeing goes on when there is light.</source>
<translation>Camera chỉ thấy tối đen. Có ánh sáng là trọng tài làm việc tiếp.</translation>
</message>
<message>
<source>The camera was a phone, and none is filming now.</source>
<translation>Camera là một điện thoại, và hiện không có điện thoại nào đang quay.</translation>
</message>
<message>
<source>The camera's code…</source>
<translation>Mã của camera…</translation>
</message>
<message>
<source>The camera's picture is frozen. Refereeing goes on when it moves again.</source>
<translation>Hình camera bị đứng. Hình chạy lại là trọng tài làm việc tiếp.</translation>
</message>
<message>
<source>The card's name</source>
<translation>Tên lá bài</translation>
</message>
<message>
<source>The cards lie in order</source>
<translation>Các lá được xếp theo thứ tự</translation>
</message>
<message>
<source>The cards look small: {number} pixels long. Bring the camera closer.</source>
<translation>Lá bài trông nhỏ: dài {number} điểm ảnh. Hãy đưa camera lại gần.</translation>
</message>
<message>
<source>The cards of {players} were not seen. Add them to the last round, or score them 0.</source>
<translation>Không thấy bài của {players}. Hãy thêm vào vòng trước, hoặc tính 0 điểm.</translation>
</message>
<message>
<source>The cards of {player}</source>
<translation>Bài của {player}</translation>
</message>
<message>
<source>The cards that you have cut out are not saved. Close all the same?</source>
<translation>Các lá bạn đã cắt chưa được lưu. Vẫn đóng chứ?</translation>
</message>
<message>
<source>The challenge</source>
<translation>Đoán</translation>
</message>
<message>
<source>The cheeses on the block. The game ends when the last is taken.</source>
<translation>Số phô mai trên khối. Lấy miếng cuối là hết ván.</translation>
</message>
<message>
<source>The cheeses that each team starts with.</source>
<translation>Số phô mai mỗi đội có lúc đầu.</translation>
</message>
<message>
<source>The data folder cannot be written to. Matches are saved as soon as it can be.</source>
<translation>Không ghi được vào thư mục dữ liệu. Các ván sẽ được lưu ngay khi ghi được.</translation>
</message>
<message>
<source>The deal</source>
<translation>Chia bài</translation>
</message>
<message>
<source>The deck has not been taught {cards}. The referee will ask when it cannot name a card.</source>
<translation>Bộ bài chưa được dạy {cards}. Trọng tài sẽ hỏi khi không nhận ra một lá.</translation>
</message>
<message>
<source>The deck has only {count} kinds of card. The referee will ask when it cannot name one.</source>
<translation>Bộ bài chỉ có {count} loại lá. Trọng tài sẽ hỏi khi không nhận ra một lá.</translation>
</message>
<message>
<source>The deck is deleted.</source>
<translation>Đã xóa bộ bài.</translation>
</message>
<message>
<source>The draw pile has run out: shuffle the burnt cards into a new one.</source>
<translation>Chồng bài rút đã hết: xào các lá đã hủy thành chồng mới.</translation>
</message>
<message>
<source>The end</source>
<translation>Kết thúc</translation>
</message>
<message>
<source>The film has ended. The match can go on by hand.</source>
<translation>Phim đã hết. Có thể ghi tiếp ván bằng tay.</translation>
</message>
<message>
<source>The first to slap any other card gives one card to whoever played it.</source>
<translation>Ai đập đầu tiên vào một lá khác phải đưa một lá cho người đã đánh lá đó.</translation>
</message>
<message>
<source>The foul stands.</source>
<translation>Lỗi được cho qua.</translation>
</message>
<message>
<source>The game is over. Won by {players}.</source>
<translation>Hết ván. Người thắng: {players}.</translation>
</message>
<message>
<source>The guard</source>
<translation>Bảo vệ</translation>
</message>
<message>
<source>The guard may play moths on their turn.</source>
<translation>Bảo vệ được đánh bướm đêm trong lượt mình.</translation>
</message>
<message>
<source>The last player in wins. If nobody has a card to play, whoever played last wins.</source>
<translation>Người cuối cùng còn lại thắng. Nếu không ai còn bài để đánh, người đánh sau cùng thắng.</translation>
</message>
<message>
<source>The latest events are not saved. Is the disk full? They are kept until it takes them.</source>
<translation>Các sự kiện mới nhất chưa được lưu. Ổ đĩa đầy chăng? Chúng được giữ cho đến khi lưu được.</translation>
</message>
<message>
<source>The match begins.</source>
<translation>Ván bắt đầu.</translation>
</message>
<message>
<source>The match cannot start</source>
<translation>Không bắt đầu được ván</translation>
</message>
<message>
<source>The model in use is scored on the frames that you have checked, and that it did not learn from.</source>
<translation>Mô hình đang dùng được chấm trên những khung hình bạn đã kiểm tra mà nó chưa học.</translation>
</message>
<message>
<source>The nest</source>
<translation>Tổ</translation>
</message>
<message>
<source>The nest holds {count} cards: make it 4.</source>
<translation>Tổ đang có {count} lá: hãy để đúng 4.</translation>
</message>
<message>
<source>The nest is burnt.</source>
<translation>Tổ bị hủy.</translation>
</message>
<message>
<source>The nest is burnt. Deal 4 new cards: the same side goes on.</source>
<translation>Tổ bị hủy. Chia 4 lá mới: vẫn phía cũ chơi tiếp.</translation>
</message>
<message>
<source>The nest is dealt.</source>
<translation>Tổ đã được chia.</translation>
</message>
<message>
<source>The nest is not four</source>
<translation>Tổ không đúng bốn lá</translation>
</message>
<message>
<source>The new model is better, and is now in use.</source>
<translation>Mô hình mới tốt hơn, và đang được dùng.</translation>
</message>
<message>
<source>The new model is no better, so the old one stays.</source>
<translation>Mô hình mới không tốt hơn, nên giữ mô hình cũ.</translation>
</message>
<message>
<source>The new model is not in use. Check some frames under Review, then score it again.</source>
<translation>Mô hình mới chưa được dùng. Hãy kiểm tra vài khung hình ở mục Duyệt, rồi chấm lại.</translation>
</message>
<message>
<source>The new model is used only if it does better on frames that you have checked.</source>
<translation>Mô hình mới chỉ được dùng nếu làm tốt hơn trên các khung hình bạn đã kiểm tra.</translation>
</message>
<message>
<source>The next likeliest reading is “{reading}”. The call is about {count} times as likely.</source>
<translation>Cách hiểu có khả năng tiếp theo là “{reading}”. Phán quyết có khả năng cao gấp khoảng {count} lần.</translation>
</message>
<message>
<source>The next offer</source>
<translation>Người đưa bài kế tiếp</translation>
</message>
<message>
<source>The number of rounds.</source>
<translation>Số vòng.</translation>
</message>
<message>
<source>The offer</source>
<translation>Đưa bài</translation>
</message>
<message>
<source>The order of play stays as it is.</source>
<translation>Thứ tự chơi vẫn giữ nguyên.</translation>
</message>
<message>
<source>The phone sends no picture. Unlock it, and keep its page open.</source>
<translation>Điện thoại không gửi hình. Hãy mở khóa và để trang của nó mở.</translation>
</message>
<message>
<source>The round is over.</source>
<translation>Hết vòng.</translation>
</message>
<message>
<source>The round is over. Everyone, lay out your cards.</source>
<translation>Hết vòng. Mọi người lật bài ra.</translation>
</message>
<message>
<source>The round is scored.</source>
<translation>Đã tính điểm vòng này.</translation>
</message>
<message>
<source>The round starts on {card}.</source>
<translation>Vòng bắt đầu với {card}.</translation>
</message>
<message>
<source>The round starts.</source>
<translation>Vòng bắt đầu.</translation>
</message>
<message>
<source>The same card is renamed in other frames too: {count}.</source>
<translation>Lá này cũng được đổi tên ở các khung hình khác: {count}.</translation>
</message>
<message>
<source>The same table again</source>
<translation>Chơi lại bàn lần trước</translation>
</message>
<message>
<source>The saved matches cannot be read, and are left as they are. You can play, but nothing will be saved.</source>
<translation>Không đọc được các ván đã lưu; chúng được để nguyên. Bạn vẫn chơi được, nhưng sẽ không lưu gì.</translation>
</message>
<message>
<source>The score of {player} changes by {count}.</source>
<translation>Điểm của {player} thay đổi {count}.</translation>
</message>
<message>
<source>The seconds that a player has to finish a swap.</source>
<translation>Số giây một người có để đổi xong một lá.</translation>
</message>
<message>
<source>The seconds that a side must leave the nest alone to count as done.</source>
<translation>Số giây một phía không đụng vào tổ thì coi là xong.</translation>
</message>
<message>
<source>The table</source>
<translation>Bàn chơi</translation>
</message>
<message>
<source>The table ends the match.</source>
<translation>Cả bàn kết thúc ván.</translation>
</message>
<message>
<source>The team of {player} has no cheese, so the block pays.</source>
<translation>Đội của {player} hết phô mai, nên khối trả thay.</translation>
</message>
<message>
<source>The thick part of a bar is what you have confirmed.</source>
<translation>Phần đậm của mỗi thanh là những gì bạn đã xác nhận.</translation>
</message>
<message>
<source>The turn passes.</source>
<translation>Chuyển lượt.</translation>
</message>
<message>
<source>The values that may follow the top card.</source>
<translation>Những số được đánh sau lá trên cùng.</translation>
</message>
<message>
<source>The view is good.</source>
<translation>Góc nhìn tốt.</translation>
</message>
<message>
<source>The whole table</source>
<translation>Cả bàn</translation>
</message>
<message>
<source>There are no pictures to teach from in {folder}.</source>
<translation>Không có ảnh nào để dạy trong {folder}.</translation>
</message>
<message>
<source>There is already a dataset named {dataset}. Add to it, and correct its labels?</source>
<translation>Đã có bộ dữ liệu tên {dataset}. Thêm vào đó và sửa các nhãn của nó?</translation>
</message>
<message>
<source>There is glare on a card. Move the lamp aside.</source>
<translation>Có lá bài bị lóa. Hãy dời đèn sang bên.</translation>
</message>
<message>
<source>There is no card named {name} yet. Add this name?</source>
<translation>Chưa có lá nào tên {name}. Thêm tên này chứ?</translation>
</message>
<message>
<source>There is no mosquito to slap. No card moves.</source>
<translation>Không có muỗi để đập. Không lá nào đổi chủ.</translation>
</message>
<message>
<source>These are the seats</source>
<translation>Đúng chỗ rồi</translation>
</message>
<message>
<source>They say true or false, and turn it over. Whoever loses the bluff lays the card face up before them.</source>
<translation>Họ nói thật hay giả, rồi lật lên. Ai thua thì đặt ngửa lá đó trước mặt mình.</translation>
</message>
<message>
<source>They show only the cards, and stay on this computer.</source>
<translation>Ảnh chỉ có các lá bài, và chỉ nằm trên máy này.</translation>
</message>
<message>
<source>This computer has no voice for this language.</source>
<translation>Máy này không có giọng đọc cho ngôn ngữ này.</translation>
</message>
<message>
<source>This deck cannot be used for this game.</source>
<translation>Bộ bài này không dùng được cho trò này.</translation>
</message>
<message>
<source>This deck cannot be used: {cause}</source>
<translation>Không dùng được bộ bài này: {cause}</translation>
</message>
<message>
<source>This frame cannot be shown: {cause}</source>
<translation>Không hiện được khung hình này: {cause}</translation>
</message>
<message>
<source>This game has no options.</source>
<translation>Trò này không có tùy chọn.</translation>
</message>
<message>
<source>This holds from the next match on.</source>
<translation>Có hiệu lực từ ván sau.</translation>
</message>
<message>
<source>This is probably the boxed game. Which rules?</source>
<translation>Đây có lẽ là bộ mua trong hộp. Chơi luật nào?</translation>
</message>
<message>
<source>This looks like another deck.</source>
<translation>Có vẻ đây là một bộ bài khác.</translation>
</message>
<message>
<source>This looks like another deck. Play on: its kinds are learnt as they come.</source>
<translation>Có vẻ đây là một bộ bài khác. Cứ chơi tiếp: các loại sẽ được học khi xuất hiện.</translation>
</message>
<message>
<source>This looks like the deck {deck}.</source>
<translation>Có vẻ đây là bộ {deck}.</translation>
</message>
<message>
<source>This match</source>
<translation>Ván này</translation>
</message>
<message>
<source>Those fouls are allowed by the “{preset}” rules. Switch?</source>
<translation>Luật “{preset}” cho phép những lỗi đó. Đổi chứ?</translation>
</message>
<message>
<source>Tick this if the writing on the cards reads backwards.</source>
<translation>Đánh dấu nếu chữ trên lá bài bị ngược.</translation>
</message>
<message>
<source>Time to slap, in ms</source>
<translation>Thời gian đập, ms</translation>
</message>
<message>
<source>Timeline</source>
<translation>Diễn biến</translation>
</message>
<message>
<source>Too close to call between {players}: the table decides.</source>
<translation>Quá sát giữa {players}: cả bàn quyết định.</translation>
</message>
<message>
<source>Too dark. Turn on a lamp.</source>
<translation>Tối quá. Hãy bật đèn.</translation>
</message>
<message>
<source>Too late: the table has moved on.</source>
<translation>Muộn rồi: ván đã đi tiếp.</translation>
</message>
<message>
<source>Too slow</source>
<translation>Chậm quá</translation>
</message>
<message>
<source>Top card</source>
<translation>Lá trên cùng</translation>
</message>
<message>
<source>Total</source>
<translation>Tổng</translation>
</message>
<message>
<source>Train</source>
<translation>Huấn luyện</translation>
</message>
<message>
<source>Trained here</source>
<translation>Huấn luyện tại đây</translation>
</message>
<message>
<source>Training failed: {cause}</source>
<translation>Huấn luyện thất bại: {cause}</translation>
</message>
<message>
<source>Training makes the referee better at your own table.</source>
<translation>Huấn luyện giúp trọng tài giỏi hơn ở chính bàn của bạn.</translation>
</message>
<message>
<source>Training needs an extra that is not installed. In the project's folder, run:</source>
<translation>Huấn luyện cần một gói chưa được cài. Trong thư mục dự án, hãy chạy:</translation>
</message>
<message>
<source>Training stops if you close this. You can resume it later.</source>
<translation>Đóng cửa sổ này thì huấn luyện dừng. Bạn có thể tiếp tục sau.</translation>
</message>
<message>
<source>Training…</source>
<translation>Đang huấn luyện…</translation>
</message>
<message>
<source>Trains a YOLO with a class for each card.</source>
<translation>Huấn luyện một YOLO có mỗi lớp cho một lá bài.</translation>
</message>
<message>
<source>Trying the model…</source>
<translation>Đang thử mô hình…</translation>
</message>
<message>
<source>Turn round</source>
<translation>Xoay ngược</translation>
</message>
<message>
<source>Turn your top card onto the pile, away from you, and take your hand back.</source>
<translation>Lật lá trên cùng của bạn ra phía ngoài, đặt lên chồng bài, rồi rút tay về.</translation>
</message>
<message>
<source>Two players are called {name}.</source>
<translation>Có hai người cùng tên {name}.</translation>
</message>
<message>
<source>Type</source>
<translation>Loại</translation>
</message>
<message>
<source>Type a name, then Enter</source>
<translation>Gõ tên, rồi nhấn Enter</translation>
</message>
<message>
<source>Type the counts</source>
<translation>Nhập số lá</translation>
</message>
<message>
<source>Under a broom</source>
<translation>Dưới cán chổi</translation>
</message>
<message>
<source>Undo</source>
<translation>Hoàn tác</translation>
</message>
<message>
<source>Undone: the answer</source>
<translation>Đã hoàn tác: câu trả lời</translation>
</message>
<message>
<source>Undone: the answer about “{event}”</source>
<translation>Đã hoàn tác: câu trả lời về “{event}”</translation>
</message>
<message>
<source>Undone: the change to “{event}”</source>
<translation>Đã hoàn tác: thay đổi ở “{event}”</translation>
</message>
<message>
<source>Undone: “{event}”</source>
<translation>Đã hoàn tác: “{event}”</translation>
</message>
<message>
<source>Unnamed</source>
<translation>Chưa có tên</translation>
</message>
<message>
<source>Unnamed cards, the most copies first</source>
<translation>Các lá chưa có tên, nhiều bản nhất xếp trước</translation>
</message>
<message>
<source>Unread card</source>
<translation>Lá chưa đọc được</translation>
</message>
<message>
<source>Unsure</source>
<translation>Không chắc</translation>
</message>
<message>
<source>Use a camera…</source>
<translation>Dùng camera…</translation>
</message>
<message>
<source>Use a phone as the camera…</source>
<translation>Dùng điện thoại làm camera…</translation>
</message>
<message>
<source>Use that deck</source>
<translation>Dùng bộ đó</translation>
</message>
<message>
<source>Use this deck</source>
<translation>Dùng bộ bài này</translation>
</message>
<message>
<source>Use this phone</source>
<translation>Dùng điện thoại này</translation>
</message>
<message>
<source>Use {camera}</source>
<translation>Dùng {camera}</translation>
</message>
<message>
<source>Video: {number}%</source>
<translation>Video: {number}%</translation>
</message>
<message>
<source>Waiting for a match to begin.</source>
<translation>Đang chờ ván đấu bắt đầu.</translation>
</message>
<message>
<source>Waiting for the camera</source>
<translation>Đang chờ camera</translation>
</message>
<message>
<source>Waiting for {players}</source>
<translation>Đang chờ {players}</translation>
</message>
<message>
<source>Was it a jack?</source>
<translation>Có phải lá Bồi không?</translation>
</message>
<message>
<source>Was {player} right?</source>
<translation>{player} có đúng không?</translation>
</message>
<message>
<source>Watch the demo</source>
<translation>Xem chơi mẫu</translation>
</message>
<message>
<source>Went out</source>
<translation>Hết bài</translation>
</message>
<message>
<source>What lies before each player?</source>
<translation>Trước mặt mỗi người có gì?</translation>
</message>
<message>
<source>What may follow</source>
<translation>Được đánh tiếp</translation>
</message>
<message>
<source>What should the score be?</source>
<translation>Điểm phải là bao nhiêu?</translation>
</message>
<message>
<source>What was missed?</source>
<translation>Đã sót điều gì?</translation>
</message>
<message>
<source>When a side is done</source>
<translation>Khi một phía đã xong</translation>
</message>
<message>
<source>When the block is empty, most cheese wins. Tied teams play on until one gains a cheese.</source>
<translation>Khi khối hết, đội nhiều phô mai nhất thắng. Các đội hòa chơi tiếp đến khi một đội được phô mai.</translation>
</message>
<message>
<source>When the table names a card during play, its picture is kept here.</source>
<translation>Khi cả bàn gọi tên một lá trong lúc chơi, ảnh của nó được giữ ở đây.</translation>
</message>
<message>
<source>Which camera?</source>
<translation>Camera nào?</translation>
</message>
<message>
<source>Which card is on top?</source>
<translation>Lá nào ở trên cùng?</translation>
</message>
<message>
<source>Which card starts the pile?</source>
<translation>Lá nào được lật đầu tiên?</translation>
</message>
<message>
<source>Which card was put down?</source>
<translation>Lá nào được đặt xuống?</translation>
</message>
<message>
<source>Which card was taken?</source>
<translation>Lá nào được lấy đi?</translation>
</message>
<message>
<source>Which card was that?</source>
<translation>Đó là lá gì?</translation>
</message>
<message>
<source>Which card?</source>
<translation>Lá nào?</translation>
</message>
<message>
<source>Which cards?</source>
<translation>Những lá nào?</translation>
</message>
<message>
<source>Which deck?</source>
<translation>Bộ bài nào?</translation>
</message>
<message>
<source>Which is right?</source>
<translation>Điều nào đúng?</translation>
</message>
<message>
<source>Who accuses?</source>
<translation>Ai tố cáo?</translation>
</message>
<message>
<source>Who are you?</source>
<translation>Bạn là ai?</translation>
</message>
<message>
<source>Who gets the card?</source>
<translation>Ai nhận lá bài?</translation>
</message>
<message>
<source>Who holds only moths, and gives nothing?</source>
<translation>Ai chỉ còn bướm đêm nên không đưa gì?</translation>
</message>
<message>
<source>Who is the guard?</source>
<translation>Ai là bảo vệ?</translation>
</message>
<message>
<source>Who sits where?</source>
<translation>Ai ngồi đâu?</translation>
</message>
<message>
<source>Who slapped first?</source>
<translation>Ai đập trước?</translation>
</message>
<message>
<source>Who slapped last?</source>
<translation>Ai đập sau cùng?</translation>
</message>
<message>
<source>Who threw it?</source>
<translation>Ai đã ném?</translation>
</message>
<message>
<source>Who went out?</source>
<translation>Ai đã hết bài?</translation>
</message>
<message>
<source>Who?</source>
<translation>Ai?</translation>
</message>
<message>
<source>Whoever plays a mosquito must slap it too.</source>
<translation>Người đánh muỗi cũng phải đập.</translation>
</message>
<message>
<source>Whoever took the card makes the next offer.</source>
<translation>Ai nhận lá bài thì đưa bài tiếp theo.</translation>
</message>
<message>
<source>Whom does {player} accuse?</source>
<translation>{player} tố cáo ai?</translation>
</message>
<message>
<source>Whose score?</source>
<translation>Điểm của ai?</translation>
</message>
<message>
<source>Whose turn is it?</source>
<translation>Đến lượt ai?</translation>
</message>
<message>
<source>Why?</source>
<translation>Vì sao?</translation>
</message>
<message>
<source>Wins</source>
<translation>Thắng</translation>
</message>
<message>
<source>With Android 14 or later: plug it in, tap the USB notice, and choose Webcam. Then look again.</source>
<translation>Với Android 14 trở lên: cắm dây, chạm thông báo USB và chọn Webcam. Rồi bấm Tìm lại.</translation>
</message>
<message>
<source>With no camera, the score is kept by hand.</source>
<translation>Không có camera thì điểm được ghi bằng tay.</translation>
</message>
<message>
<source>With no cards you may still slap the next jack. If another takes it, you are out.</source>
<translation>Hết bài, bạn vẫn được đập lá Bồi kế tiếp. Nếu người khác lấy được, bạn bị loại.</translation>
</message>
<message>
<source>Wizard</source>
<translation>Phù thủy</translation>
</message>
<message>
<source>Won by {players}</source>
<translation>Chiến thắng: {players}</translation>
</message>
<message>
<source>Wrong value</source>
<translation>Sai số</translation>
</message>
<message>
<source>Wrongly</source>
<translation>Sai</translation>
</message>
<message>
<source>Yes</source>
<translation>Có</translation>
</message>
<message>
<source>You lose with {count} of one animal before you, or when you must offer and have no card. Everyone else wins.</source>
<translation>Bạn thua khi có {count} con cùng loại trước mặt, hoặc khi phải đưa bài mà hết bài. Những người còn lại thắng.</translation>
</message>
<message>
<source>You play. It watches, calls and keeps the score.</source>
<translation>Bạn cứ chơi. Máy sẽ quan sát, phân xử và ghi điểm.</translation>
</message>
<message>
<source>Your own model</source>
<translation>Mô hình của bạn</translation>
</message>
<message>
<source>Your turn</source>
<translation>Lượt của bạn</translation>
</message>
<message>
<source>Zoom (F3)</source>
<translation>Phóng to (F3)</translation>
</message>
<message>
<source>[[seats]], with a name and at, for each player</source>
<translation>[[seats]], có name và at, cho mỗi người chơi</translation>
</message>
<message>
<source>a card needs four corners, with no edge that crosses another or bends inwards</source>
<translation>lá bài cần bốn góc, không cạnh nào cắt nhau hay lõm vào</translation>
</message>
<message>
<source>a card's name</source>
<translation>tên một lá bài</translation>
</message>
<message>
<source>a deck file</source>
<translation>tệp bộ bài</translation>
</message>
<message>
<source>a deck holds at most {count} faces</source>
<translation>một bộ bài có nhiều nhất {count} mặt</translation>
</message>
<message>
<source>a file is where a folder should be</source>
<translation>có một tệp ở chỗ lẽ ra là thư mục</translation>
</message>
<message>
<source>a list</source>
<translation>danh sách</translation>
</message>
<message>
<source>a name in quotes</source>
<translation>tên trong dấu nháy</translation>
</message>
<message>
<source>a name without control characters</source>
<translation>tên không có ký tự điều khiển</translation>
</message>
<message>
<source>a number of seconds, 0 or more</source>
<translation>số giây, từ 0 trở lên</translation>
</message>
<message>
<source>a picture</source>
<translation>ảnh</translation>
</message>
<message>
<source>a value is too long, or nested too deeply</source>
<translation>có giá trị quá dài hoặc lồng quá sâu</translation>
</message>
<message>
<source>a whole number</source>
<translation>số nguyên</translation>
</message>
<message>
<source>a zip file</source>
<translation>tệp zip</translation>
</message>
<message>
<source>an entry of the match's journal is damaged</source>
<translation>một mục trong nhật ký của ván bị hỏng</translation>
</message>
<message>
<source>an object</source>
<translation>bảng các khóa</translation>
</message>
<message>
<source>another Table Referee is using it</source>
<translation>một Table Referee khác đang dùng nó</translation>
</message>
<message>
<source>at least {count}</source>
<translation>ít nhất {count}</translation>
</message>
<message>
<source>at most {count}</source>
<translation>nhiều nhất {count}</translation>
</message>
<message>
<source>cannot be written: {why}</source>
<translation>không ghi được: {why}</translation>
</message>
<message>
<source>choice</source>
<translation>lựa chọn</translation>
</message>
<message>
<source>choose from {names}</source>
<translation>hãy chọn trong {names}</translation>
</message>
<message>
<source>damaged; delete it to use the shipped models</source>
<translation>bị hỏng; hãy xóa nó để dùng các mô hình đi kèm</translation>
</message>
<message>
<source>dataset</source>
<translation>bộ dữ liệu</translation>
</message>
<message>
<source>deck format {version} is newer than this Table Referee reads ({ours}): update it</source>
<translation>định dạng bộ bài {version} mới hơn mức Table Referee này đọc được ({ours}): hãy nâng cấp</translation>
</message>
<message>
<source>deck {name} has no cards to print</source>
<translation>bộ {name} không có lá nào để in</translation>
</message>
<message>
<source>did you mean {name}?</source>
<translation>có phải ý bạn là {name}?</translation>
</message>
<message>
<source>export it for one colour picture at a time, in full precision</source>
<translation>hãy xuất mô hình cho mỗi lần một ảnh màu, với độ chính xác đầy đủ</translation>
</message>
<message>
<source>format {version} is newer than this Table Referee reads{ours}: please upgrade</source>
<translation>định dạng {version} mới hơn mức Table Referee này đọc được{ours}: hãy nâng cấp</translation>
</message>
<message>
<source>game</source>
<translation>trò chơi</translation>
</message>
<message>
<source>give the model as ONNX; as it is, {why}</source>
<translation>hãy đưa mô hình dạng ONNX; còn như hiện tại, {why}</translation>
</message>
<message>
<source>is longer than {count} characters</source>
<translation>dài hơn {count} ký tự</translation>
</message>
<message>
<source>it has no Cheating Moth cards, which have a kind and a value, like number-3 or ant-2</source>
<translation>không có lá Bướm Đêm Ăn Gian nào; các lá đó có loại và số, như number-3 hoặc ant-2</translation>
</message>
<message>
<source>it has no cards of the ordinary pack, which are named like JS, 10H or queen-of-clubs</source>
<translation>không có lá bài tây nào; các lá đó có tên như JS, 10H hoặc queen-of-clubs</translation>
</message>
<message>
<source>it is a folder</source>
<translation>đây là một thư mục</translation>
</message>
<message>
<source>key</source>
<translation>khóa</translation>
</message>
<message>
<source>line {line}: not JSON: {detail}</source>
<translation>dòng {line}: không phải JSON: {detail}</translation>
</message>
<message>
<source>line {line}: this is not UTF-8 text: save the file as UTF-8</source>
<translation>dòng {line}: đây không phải văn bản UTF-8: hãy lưu tệp dạng UTF-8</translation>
</message>
<message>
<source>missing</source>
<translation>còn thiếu</translation>
</message>
<message>
<source>must be [x, y], two fractions of the picture from 0 to 1, not {found}</source>
<translation>phải là [x, y], hai tỉ lệ của khung hình từ 0 đến 1, không phải {found}</translation>
</message>
<message>
<source>must be more than 0 seconds</source>
<translation>phải lớn hơn 0 giây</translation>
</message>
<message>
<source>must be {what}, not {found}</source>
<translation>phải là {what}, không phải {found}</translation>
</message>
<message>
<source>name a video file or a camera; none is connected</source>
<translation>hãy chọn một tệp video hoặc camera; chưa có camera nào được cắm</translation>
</message>
<message>
<source>name a video file or a camera; the cameras are {cameras}</source>
<translation>hãy chọn một tệp video hoặc camera; các camera là {cameras}</translation>
</message>
<message>
<source>no card found in this picture; crop it to the card, or show the whole card</source>
<translation>không thấy lá bài nào trong ảnh; hãy cắt sát lá bài, hoặc cho thấy cả lá</translation>
</message>
<message>
<source>no deck named {name}; did you mean {other}?</source>
<translation>không có bộ bài tên {name}; có phải ý bạn là {other}?</translation>
</message>
<message>
<source>no deck named {name}; there are {names}</source>
<translation>không có bộ bài tên {name}; hiện có {names}</translation>
</message>
<message>
<source>no pictures in this folder</source>
<translation>không có ảnh nào trong thư mục này</translation>
</message>
<message>
<source>no such file</source>
<translation>không có tệp này</translation>
</message>
<message>
<source>no such folder</source>
<translation>không có thư mục này</translation>
</message>
<message>
<source>no such source; a stream's address starts with http://, https://, rtsp://, rtsps:// or rtmp://</source>
<translation>không có nguồn này; địa chỉ luồng bắt đầu bằng http://, https://, rtsp://, rtsps:// hoặc rtmp://</translation>
</message>
<message>
<source>none of its classes, such as {name}, is a card of {deck}</source>
<translation>không lớp nào của nó, ví dụ {name}, là lá bài của {deck}</translation>
</message>
<message>
<source>not TOML: {detail}</source>
<translation>không phải TOML: {detail}</translation>
</message>
<message>
<source>not TOML: {detail}: use straight quotes</source>
<translation>không phải TOML: {detail}: hãy dùng dấu nháy thẳng</translation>
</message>
<message>
<source>not a YOLO model that Ultralytics exported: it lists no classes</source>
<translation>không phải mô hình YOLO do Ultralytics xuất: không có lớp nào</translation>
</message>
<message>
<source>not a deck file: it has no {file}</source>
<translation>không phải tệp bộ bài: không có {file}</translation>
</message>
<message>
<source>not a folder</source>
<translation>không phải thư mục</translation>
</message>
<message>
<source>not a table file: it is larger than {size} kB</source>
<translation>không phải tệp bàn chơi: lớn hơn {size} kB</translation>
</message>
<message>
<source>not an Ultralytics checkpoint, or a damaged one, or one that holds code besides its weights</source>
<translation>không phải checkpoint của Ultralytics, hoặc đã hỏng, hoặc chứa mã ngoài trọng số</translation>
</message>
<message>
<source>not {what}, or a damaged one</source>
<translation>không phải {what}, hoặc đã hỏng</translation>
</message>
<message>
<source>option</source>
<translation>tùy chọn</translation>
</message>
<message>
<source>phones cannot be served on this address: {why}</source>
<translation>không phục vụ được điện thoại ở địa chỉ này: {why}</translation>
</message>
<message>
<source>preset</source>
<translation>bộ luật</translation>
</message>
<message>
<source>that is not allowed, or another program has the file open</source>
<translation>không được phép, hoặc chương trình khác đang mở tệp</translation>
</message>
<message>
<source>the card's name</source>
<translation>tên lá bài</translation>
</message>
<message>
<source>the dataset's name</source>
<translation>tên bộ dữ liệu</translation>
</message>
<message>
<source>the deck has no faces</source>
<translation>bộ bài không có mặt nào</translation>
</message>
<message>
<source>the deck's name</source>
<translation>tên bộ bài</translation>
</message>
<message>
<source>the disk does not answer</source>
<translation>ổ đĩa không phản hồi</translation>
</message>
<message>
<source>the disk is full</source>
<translation>ổ đĩa đã đầy</translation>
</message>
<message>
<source>the disk is read-only</source>
<translation>ổ đĩa chỉ cho đọc</translation>
</message>
<message>
<source>the file is damaged; move it away to start a new history</source>
<translation>tệp bị hỏng; hãy chuyển nó đi để bắt đầu lịch sử mới</translation>
</message>
<message>
<source>the file is empty</source>
<translation>tệp trống</translation>
</message>
<message>
<source>the folder is not empty; name a new one</source>
<translation>thư mục không trống; hãy đặt một thư mục mới</translation>
</message>
<message>
<source>the frames that this run learns from are gone</source>
<translation>các khung hình mà lần huấn luyện này học đã mất</translation>
</message>
<message>
<source>the model is damaged, or from a newer version</source>
<translation>mô hình bị hỏng, hoặc thuộc phiên bản mới hơn</translation>
</message>
<message>
<source>the name is too long</source>
<translation>tên quá dài</translation>
</message>
<message>
<source>the picture has more than {count} megapixels</source>
<translation>ảnh lớn hơn {count} megapixel</translation>
</message>
<message>
<source>the picture is damaged or cut short</source>
<translation>ảnh bị hỏng hoặc thiếu</translation>
</message>
<message>
<source>the picture is too small to teach from: a card needs {count} pixels or more</source>
<translation>ảnh quá nhỏ để dạy: mỗi lá cần từ {count} điểm ảnh trở lên</translation>
</message>
<message>
<source>there are none to choose from</source>
<translation>không có gì để chọn</translation>
</message>
<message>
<source>there is already a file of this name</source>
<translation>đã có tệp mang tên này</translation>
</message>
<message>
<source>there is no film to report: the camera has not run</source>
<translation>không có đoạn phim để báo: camera chưa chạy</translation>
</message>
<message>
<source>there is no such file or folder</source>
<translation>không có tệp hay thư mục này</translation>
</message>
<message>
<source>there is too little free memory for a picture of this size: shrink it</source>
<translation>không đủ bộ nhớ trống cho ảnh cỡ này: hãy thu nhỏ ảnh</translation>
</message>
<message>
<source>this build of OpenCV cannot write a video</source>
<translation>bản OpenCV này không ghi được video</translation>
</message>
<message>
<source>this computer is on no local network: join the phone's Wi-Fi or hotspot, or set {name}</source>
<translation>máy này không ở trong mạng nội bộ nào: hãy vào Wi-Fi hoặc điểm phát của điện thoại, hoặc đặt {name}</translation>
</message>
<message>
<source>this is the 64-card animal deck, which some Cheating Moth rule sheets list by mistake: it has no values and no moth. It plays cockroach-poker</source>
<translation>đây là bộ 64 lá con vật mà vài tờ luật Bướm Đêm Ăn Gian ghi nhầm: bộ này không có số và không có bướm đêm. Nó dùng cho Bài Nói Dối</translation>
</message>
<message>
<source>this model's task is {task}, and it must be {tasks}</source>
<translation>tác vụ của mô hình này là {task}, mà cần là {tasks}</translation>
</message>
<message>
<source>this needs the train extra: run {command}</source>
<translation>việc này cần phần huấn luyện: hãy chạy {command}</translation>
</message>
<message>
<source>this picture of {name} is missing; teach or forget the card</source>
<translation>thiếu ảnh này của {name}; hãy dạy lại hoặc quên lá đó</translation>
</message>
<message>
<source>true or false</source>
<translation>true hoặc false</translation>
</message>
<message>
<source>two players are named {name}</source>
<translation>hai người chơi cùng tên {name}</translation>
</message>
<message>
<source>unknown {what} {name}: {why}</source>
<translation>không biết {what} {name}: {why}</translation>
</message>
<message>
<source>unpacks to more than {size} MB or {count} files</source>
<translation>giải nén ra hơn {size} MB hoặc {count} tệp</translation>
</message>
<message>
<source>zone</source>
<translation>vùng</translation>
</message>
<message>
<source>{card}</source>
<translation>{card}</translation>
</message>
<message>
<source>{card} lands before {player}, who makes the next offer.</source>
<translation>{card} nằm trước {player}, người sẽ đưa bài tiếp.</translation>
</message>
<message>
<source>{card} lands before {player}.</source>
<translation>{card} nằm trước {player}.</translation>
</message>
<message>
<source>{count} more</source>
<translation>{count} mục nữa</translation>
</message>
<message>
<source>{count} of one animal lose the game.</source>
<translation>Đủ {count} con cùng loại là thua.</translation>
</message>
<message>
<source>{deck} (built in)</source>
<translation>{deck} (có sẵn)</translation>
</message>
<message>
<source>{file} is larger than {size} MB</source>
<translation>{file} lớn hơn {size} MB</translation>
</message>
<message>
<source>{file} is packed in an unusual way: zip it with the default method</source>
<translation>{file} được nén theo cách lạ: hãy nén zip theo cách mặc định</translation>
</message>
<message>
<source>{file} points outside the zip</source>
<translation>{file} trỏ ra ngoài tệp zip</translation>
</message>
<message>
<source>{first} and {second} have the same face. Rename or remove one.</source>
<translation>{first} và {second} có cùng một mặt. Hãy đổi tên hoặc bỏ một lá.</translation>
</message>
<message>
<source>{first} to {last}</source>
<translation>{first} đến {last}</translation>
</message>
<message>
<source>{first} to {last} ms</source>
<translation>{first} đến {last} ms</translation>
</message>
<message>
<source>{foul}: was it a foul?</source>
<translation>{foul}: có phải lỗi không?</translation>
</message>
<message>
<source>{foul}: was that a foul by {player}?</source>
<translation>{foul}: {player} có phạm lỗi không?</translation>
</message>
<message>
<source>{game} is for {fewer} or {most} players, not {count}</source>
<translation>{game} dành cho {fewer} hoặc {most} người, không phải {count}</translation>
</message>
<message>
<source>{kind} files cannot be taught. Export each page as PNG.</source>
<translation>Không thể dạy từ tệp {kind}. Hãy xuất từng trang thành PNG.</translation>
</message>
<message>
<source>{kind} {value}</source>
<translation>{kind} {value}</translation>
</message>
<message>
<source>{least} to {most} players</source>
<translation>{least} đến {most} người chơi</translation>
</message>
<message>
<source>{model}: in use</source>
<translation>{model}: đang dùng</translation>
</message>
<message>
<source>{model}: replaced</source>
<translation>{model}: đã thay</translation>
</message>
<message>
<source>{name} is a built-in deck, and stays as it is: give yours another name</source>
<translation>{name} là bộ bài có sẵn và không đổi được: hãy đặt tên khác cho bộ của bạn</translation>
</message>
<message>
<source>{name} is given twice</source>
<translation>{name} được ghi hai lần</translation>
</message>
<message>
<source>{name} is missing</source>
<translation>thiếu {name}</translation>
</message>
<message>
<source>{name} is missing: add {what}</source>
<translation>thiếu {name}: hãy thêm {what}</translation>
</message>
<message>
<source>{name} sits in someone else's place.</source>
<translation>{name} ngồi trùng chỗ người khác.</translation>
</message>
<message>
<source>{name}: a folder, where a video file or a camera is needed</source>
<translation>{name}: đây là thư mục, nhưng cần một tệp video hoặc camera</translation>
</message>
<message>
<source>{name}: a pipe or a device, where a video file or a camera is needed</source>
<translation>{name}: đây là ống dẫn hoặc thiết bị, nhưng cần một tệp video hoặc camera</translation>
</message>
<message>
<source>{name}: no such camera; did you mean {camera}?</source>
<translation>{name}: không có camera này; có phải ý bạn là {camera}?</translation>
</message>
<message>
<source>{name}: no such camera; none is connected</source>
<translation>{name}: không có camera này; chưa có camera nào được cắm</translation>
</message>
<message>
<source>{name}: no such camera; the cameras are {cameras}</source>
<translation>{name}: không có camera này; các camera là {cameras}</translation>
</message>
<message>
<source>{name}: no such file</source>
<translation>{name}: không có tệp này</translation>
</message>
<message>
<source>{name}: no such file or camera; no camera is connected</source>
<translation>{name}: không có tệp hay camera này; chưa có camera nào được cắm</translation>
</message>
<message>
<source>{name}: no such file or camera; the cameras are {cameras}</source>
<translation>{name}: không có tệp hay camera này; các camera là {cameras}</translation>
</message>
<message>
<source>{name}: no video comes from this address; is the camera on, and on this network?</source>
<translation>{name}: địa chỉ này không có video; camera đã bật và ở cùng mạng chưa?</translation>
</message>
<message>
<source>{name}: not a video, or it has no frame that can be read</source>
<translation>{name}: không phải video, hoặc không có khung hình nào đọc được</translation>
</message>
<message>
<source>{name}: that could be more than one camera; the cameras are {cameras}</source>
<translation>{name}: tên này khớp với nhiều camera; các camera là {cameras}</translation>
</message>
<message>
<source>{name}: the address has no host and port that can be read; in a password, write / as %2F, ? as %3F and # as %23</source>
<translation>{name}: không đọc được máy chủ và cổng trong địa chỉ; trong mật khẩu, hãy viết / là %2F, ? là %3F và # là %23</translation>
</message>
<message>
<source>{name}: the camera answers, but has no video at this path; see its app for the video's address</source>
<translation>{name}: camera có trả lời, nhưng không có video ở đường dẫn này; hãy xem địa chỉ video trong ứng dụng của nó</translation>
</message>
<message>
<source>{name}: the camera gives no picture; close other programs that use it, and see Settings &gt; Privacy &amp; security &gt; Camera</source>
<translation>{name}: camera không cho hình; hãy đóng các chương trình khác đang dùng nó, và xem Cài đặt &gt; Quyền riêng tư &amp; bảo mật &gt; Camera</translation>
</message>
<message>
<source>{name}: the camera gives no picture; close other programs that use it, and see that you are in the group 'video'</source>
<translation>{name}: camera không cho hình; hãy đóng các chương trình khác đang dùng nó, và kiểm tra bạn có trong nhóm 'video' không</translation>
</message>
<message>
<source>{name}: the camera gives no picture; is another program using it?</source>
<translation>{name}: camera không cho hình; có chương trình khác đang dùng nó không?</translation>
</message>
<message>
<source>{name}: the camera is not allowed; allow your terminal under System Settings &gt; Privacy &amp; Security &gt; Camera, and start it again</source>
<translation>{name}: chưa được phép dùng camera; hãy cho phép Terminal trong Cài đặt hệ thống &gt; Quyền riêng tư &amp; Bảo mật &gt; Camera, rồi mở lại</translation>
</message>
<message>
<source>{name}: the camera wants a login, and did not take this one; check the name and the password</source>
<translation>{name}: camera đòi đăng nhập và không nhận thông tin này; hãy kiểm tra tên và mật khẩu</translation>
</message>
<message>
<source>{name}: the camera wants a login; put NAME:PASSWORD@ before its host</source>
<translation>{name}: camera đòi đăng nhập; hãy đặt TÊN:MẬT_KHẨU@ trước tên máy chủ</translation>
</message>
<message>
<source>{name}: the file is empty</source>
<translation>{name}: tệp trống</translation>
</message>
<message>
<source>{name}: the rest of this address was not kept, since it may hold a password; type it again</source>
<translation>{name}: phần còn lại của địa chỉ không được lưu vì có thể chứa mật khẩu; hãy nhập lại</translation>
</message>
<message>
<source>{name}: the video has no frames</source>
<translation>{name}: video không có khung hình nào</translation>
</message>
<message>
<source>{name}: the video is cut short, and none of it can be read</source>
<translation>{name}: video bị cắt cụt và không đọc được phần nào</translation>
</message>
<message>
<source>{name}: the video is {pixels} pixels across; the limit is {limit}</source>
<translation>{name}: video rộng {pixels} điểm ảnh; giới hạn là {limit}</translation>
</message>
<message>
<source>{name}: this build of OpenCV has no FFmpeg, and cannot read it; `tableref doctor` says what to install</source>
<translation>{name}: bản OpenCV này không có FFmpeg nên không đọc được; lệnh `tableref doctor` cho biết cần cài gì</translation>
</message>
<message>
<source>{name}: this is a web page, with no video at the usual paths; see the camera's app for the video's address</source>
<translation>{name}: đây là một trang web, không có video ở các đường dẫn thường gặp; hãy xem địa chỉ video trong ứng dụng camera</translation>
</message>
<message>
<source>{name}: this is one still picture; see the camera's app for the video's address</source>
<translation>{name}: đây chỉ là một ảnh tĩnh; hãy xem địa chỉ video trong ứng dụng camera</translation>
</message>
<message>
<source>{number} ms</source>
<translation>{number} ms</translation>
</message>
<message>
<source>{one} and {other} are at the same place</source>
<translation>{one} và {other} ở cùng một chỗ</translation>
</message>
<message>
<source>{place}: {cause}</source>
<translation>{place}: {cause}</translation>
</message>
<message>
<source>{players} did not slap in time: the table decides.</source>
<translation>{players} không đập kịp: cả bàn quyết định.</translation>
</message>
<message>
<source>{player}</source>
<translation>{player}</translation>
</message>
<message>
<source>{player} accuses {target}, rightly.</source>
<translation>{player} tố {target}, và đúng.</translation>
</message>
<message>
<source>{player} accuses {target}, wrongly.</source>
<translation>{player} tố {target}, nhưng sai.</translation>
</message>
<message>
<source>{player} cheats illegally.</source>
<translation>{player} ăn gian sai luật.</translation>
</message>
<message>
<source>{player} draws.</source>
<translation>{player} rút bài.</translation>
</message>
<message>
<source>{player} gives a card to {target}.</source>
<translation>{player} cho {target} một lá.</translation>
</message>
<message>
<source>{player} got away with {count}</source>
<translation>{player} ăn gian trót lọt {count} lá</translation>
</message>
<message>
<source>{player} has no card left to offer, and loses.</source>
<translation>{player} hết bài để đưa, và thua.</translation>
</message>
<message>
<source>{player} has no cards left to score.</source>
<translation>{player} không còn lá nào để tính điểm.</translation>
</message>
<message>
<source>{player} has no cards left, and must win the next jack.</source>
<translation>{player} đã hết bài, và phải giành được lá Bồi kế tiếp.</translation>
</message>
<message>
<source>{player} has {count} of {card}, and loses.</source>
<translation>{player} có {count} con {card}, và thua.</translation>
</message>
<message>
<source>{player} is done.</source>
<translation>{player} đã xong.</translation>
</message>
<message>
<source>{player} is out of the game.</source>
<translation>{player} bị loại.</translation>
</message>
<message>
<source>{player} is out.</source>
<translation>{player} hết bài.</translation>
</message>
<message>
<source>{player} is out. Everyone else, lay out your cards.</source>
<translation>{player} hết bài. Những người khác lật bài ra.</translation>
</message>
<message>
<source>{player} is right about their partner, and takes a cheese from the block.</source>
<translation>{player} đoán đúng đồng đội, và lấy một miếng phô mai từ khối.</translation>
</message>
<message>
<source>{player} is right, and takes a cheese from {target}.</source>
<translation>{player} đúng, và lấy một miếng phô mai của {target}.</translation>
</message>
<message>
<source>{player} is wrong about their partner, and has no cheese to put back.</source>
<translation>{player} đoán sai đồng đội, nhưng không còn phô mai để trả.</translation>
</message>
<message>
<source>{player} is wrong about their partner, and puts a cheese back on the block.</source>
<translation>{player} đoán sai đồng đội, và trả một miếng phô mai về khối.</translation>
</message>
<message>
<source>{player} is wrong, and gives a cheese to {target}.</source>
<translation>{player} sai, và đưa {target} một miếng phô mai.</translation>
</message>
<message>
<source>{player} lays out cards worth {points}.</source>
<translation>{player} lật bài, tính {points} điểm.</translation>
</message>
<message>
<source>{player} plays a card.</source>
<translation>{player} đánh một lá.</translation>
</message>
<message>
<source>{player} plays {card}.</source>
<translation>{player} đánh {card}.</translation>
</message>
<message>
<source>{player} says “Moosh dari!” {target}, show four alike, or deny it.</source>
<translation>{player} hô “Moosh dari!” {target}, hãy lật bốn lá giống nhau, hoặc phủ nhận.</translation>
</message>
<message>
<source>{player} scores {points}. Cards got away with: {count}.</source>
<translation>{player} được {points} điểm. Số lá ăn gian trót lọt: {count}.</translation>
</message>
<message>
<source>{player} shows four alike. Who called it?</source>
<translation>{player} lật bốn lá giống nhau. Ai đã hô?</translation>
</message>
<message>
<source>{player} sits out the tie-break: take that back.</source>
<translation>{player} không chơi lượt phân định: hãy làm lại như cũ.</translation>
</message>
<message>
<source>{player} swaps.</source>
<translation>{player} đổi bài.</translation>
</message>
<message>
<source>{player} was first, and takes the pile.</source>
<translation>{player} đập trước, và lấy cả chồng bài.</translation>
</message>
<message>
<source>{player} was slowest, and takes a card from everyone else.</source>
<translation>{player} chậm nhất, và nhận một lá từ mỗi người.</translation>
</message>
<message>
<source>{player}, a swap takes one card and puts one.</source>
<translation>{player}, mỗi lần đổi là lấy một lá và đặt một lá.</translation>
</message>
<message>
<source>{player}, burn your four cards and draw 4 new ones.</source>
<translation>{player}, hủy bốn lá của bạn và rút 4 lá mới.</translation>
</message>
<message>
<source>{player}, only the guard, {target}, may accuse.</source>
<translation>{player}, chỉ bảo vệ là {target} mới được tố cáo.</translation>
</message>
<message>
<source>{player}, pick your cards up: the round is not over.</source>
<translation>{player}, cầm bài lên: vòng chưa kết thúc.</translation>
</message>
<message>
<source>{player}, put a card in the nest: it must hold 4.</source>
<translation>{player}, đặt một lá vào tổ: tổ phải có 4 lá.</translation>
</message>
<message>
<source>{player}, put that card back: it is the turn of {target}.</source>
<translation>{player}, trả lá đó lại: đang là lượt của {target}.</translation>
</message>
<message>
<source>{player}, reach into the middle.</source>
<translation>{player}, hãy đưa tay vào giữa bàn.</translation>
</message>
<message>
<source>{player}, take a card from the nest: it must hold 4.</source>
<translation>{player}, lấy một lá khỏi tổ: tổ phải có 4 lá.</translation>
</message>
<message>
<source>{player}, take that back: no round is being played.</source>
<translation>{player}, lấy lại đi: không có vòng nào đang chơi.</translation>
</message>
<message>
<source>{player}, take the card back: that cheat is not allowed.</source>
<translation>{player}, lấy lại lá bài: ăn gian kiểu đó không được phép.</translation>
</message>
<message>
<source>{player}, take your card back: it is the turn of {target}.</source>
<translation>{player}, lấy lại lá bài: đang là lượt của {target}.</translation>
</message>
<message>
<source>{player}, take your card back: the last jack has not been slapped.</source>
<translation>{player}, lấy lại lá bài: lá Bồi cuối chưa được đập.</translation>
</message>
<message>
<source>{player}, take your gift back: only a spider lets you give one card to someone else.</source>
<translation>{player}, lấy lại lá đã cho: chỉ nhện mới cho phép đưa một lá cho người khác.</translation>
</message>
<message>
<source>{player}, take {card} back: a moth leaves only by cheating.</source>
<translation>{player}, lấy lại {card}: bướm đêm chỉ bỏ được bằng ăn gian.</translation>
</message>
<message>
<source>{player}, take {card} back: another card was thrown first.</source>
<translation>{player}, lấy lại {card}: đã có lá khác ném trước.</translation>
</message>
<message>
<source>{player}, take {card} back: it is the turn of {target}.</source>
<translation>{player}, lấy lại {card}: đang là lượt của {target}.</translation>
</message>
<message>
<source>{player}, take {card} back: it must be a {value} or a {other_value}.</source>
<translation>{player}, lấy lại {card}: phải là {value} hoặc {other_value}.</translation>
</message>
<message>
<source>{player}, take {card} back: it must be a {value}.</source>
<translation>{player}, lấy lại {card}: phải là {value}.</translation>
</message>
<message>
<source>{player}, take {card} back: it must be higher than {value}.</source>
<translation>{player}, lấy lại {card}: phải lớn hơn {value}.</translation>
</message>
<message>
<source>{player}, take {card} back: only a number card may be thrown.</source>
<translation>{player}, lấy lại {card}: chỉ được ném lá số.</translation>
</message>
<message>
<source>{player}, undo your swap: one card at a time.</source>
<translation>{player}, đổi lại như cũ: mỗi lần chỉ một lá.</translation>
</message>
<message>
<source>{player}, undo your swap: that card was not in the nest.</source>
<translation>{player}, đổi lại như cũ: lá đó không có trong tổ.</translation>
</message>
<message>
<source>{player}, undo your swap: the other side is still playing.</source>
<translation>{player}, đổi lại như cũ: phía kia vẫn đang chơi.</translation>
</message>
<message>
<source>{player}, you can only accuse someone else.</source>
<translation>{player}, bạn chỉ có thể tố người khác.</translation>
</message>
<message>
<source>{player}: {cards}</source>
<translation>{player}: {cards}</translation>
</message>
<message>
<source>{sure}% sure</source>
<translation>chắc {sure}%</translation>
</message>
<message>
<source>{target} did not cheat: {player} draws a card.</source>
<translation>{target} không ăn gian: {player} rút một lá.</translation>
</message>
<message>
<source>{what} has a character that cannot be shown: {name}</source>
<translation>{what} có ký tự không hiển thị được: {name}</translation>
</message>
<message>
<source>{what} is empty</source>
<translation>{what} đang trống</translation>
</message>
<message>
<source>{what} is longer than {count} characters</source>
<translation>{what} dài hơn {count} ký tự</translation>
</message>
</context>
</TS>
