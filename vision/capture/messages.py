"""Why a source gives no picture. The window translates these."""

NO_SOURCE = "name a video file or a camera; the cameras are {cameras}"
NO_SOURCE_AT_ALL = "name a video file or a camera; none is connected"
NO_SUCH_FILE = "{name}: no such file"
A_FOLDER = "{name}: a folder, where a video file or a camera is needed"
A_DEVICE = "{name}: a pipe or a device, where a video file or a camera is needed"

NO_SUCH_CAMERA = "{name}: no such camera; the cameras are {cameras}"
NO_CAMERA_AT_ALL = "{name}: no such camera; none is connected"
NO_FILE_OR_CAMERA = "{name}: no such file or camera; the cameras are {cameras}"
NO_FILE_NOR_ANY_CAMERA = "{name}: no such file or camera; no camera is connected"
MISSPELT_CAMERA = "{name}: no such camera; did you mean {camera}?"
WHICH_CAMERA = "{name}: that could be more than one camera; the cameras are {cameras}"
IN_USE = "{name}: the camera gives no picture; is another program using it?"
IN_USE_ON_WINDOWS = (
    "{name}: the camera gives no picture; close other programs that use it, "
    "and see Settings > Privacy & security > Camera"
)
IN_USE_ON_LINUX = (
    "{name}: the camera gives no picture; close other programs that use it, "
    "and see that you are in the group 'video'"
)
NOT_ALLOWED = (
    "{name}: the camera is not allowed; allow your terminal under "
    "System Settings > Privacy & Security > Camera, and start it again"
)

NO_SCHEME = "no such source; a stream's address starts with http://, https://, rtsp://, rtsps:// or rtmp://"
NO_HOST = (
    "{name}: the address has no host and port that can be read; "
    "in a password, write / as %2F, ? as %3F and # as %23"
)
NO_ANSWER = "{name}: no video comes from this address; is the camera on, and on this network?"
NO_SUCH_PATH = (
    "{name}: the camera answers, but has no video at this path; see its app for the video's address"
)
WEB_PAGE = (
    "{name}: this is a web page, with no video at the usual paths; "
    "see the camera's app for the video's address"
)
STILL_PICTURE = "{name}: this is one still picture; see the camera's app for the video's address"
NEEDS_LOGIN = "{name}: the camera wants a login; put NAME:PASSWORD@ before its host"
WRONG_LOGIN = "{name}: the camera wants a login, and did not take this one; check the name and the password"
NOT_KEPT = "{name}: the rest of this address was not kept, since it may hold a password; type it again"
NO_FFMPEG = (
    "{name}: this build of OpenCV has no FFmpeg, and cannot read it; `tableref doctor` says what to install"
)

EMPTY_FILE = "{name}: the file is empty"
TOO_LARGE = "{name}: the video is {pixels} pixels across; the limit is {limit}"
CUT_SHORT = "{name}: the video is cut short, and none of it can be read"
NO_FRAMES = "{name}: the video has no frames"
NOT_A_VIDEO = "{name}: not a video, or it has no frame that can be read"
