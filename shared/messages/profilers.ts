import { change, option } from '../model/remedy';
import { defineMessages } from '../text';

export const profilerMessages = defineMessages({
  missing: {
    en: 'It was installed, but its program {program} is missing from {prefix}.',
    zh: '已安装，但 {prefix} 中缺少它的程序 {program}。',
  },
  doesNotStart: {
    en: '{path} does not start: {detail}.',
    zh: '{path} 无法启动：{detail}。',
  },
  notOnPath: {
    en: 'A new terminal does not find {program}. Start it as {path}, or repair the toolkit.',
    zh: '新终端找不到 {program}。可以用完整路径 {path} 启动，或修复该工具包。',
    remedies: [change({ kind: 'repair' })],
  },
  starts: { en: '{program} {version} starts.', zh: '{program} {version} 可以启动。' },
  needsGpu: { en: 'Trying it on a kernel needs a GPU.', zh: '用核函数试运行需要 GPU。' },
  needsKernel: {
    en: 'It was not tried on the GPU, because no kernel was built.',
    zh: '没有编译出核函数，因此未在 GPU 上试运行。',
  },
  worked: {
    en: '{program} {version} examined a kernel on the GPU.',
    zh: '{program} {version} 已在 GPU 上分析了一个核函数。',
  },
  unsupported: {
    en: 'This GPU or its driver does not let it work: {detail}.',
    zh: '当前的 GPU 或驱动不支持它：{detail}。',
  },
  unusablePath: {
    en: 'It cannot examine programs from {prefix}, since that path has a space or a non-ASCII character. To use it, install CUDA into a folder with neither.',
    zh: '但 {prefix} 的路径中含有空格或中文等非 ASCII 字符，它因此无法分析程序。若要使用，请把 CUDA 安装到不含这些字符的文件夹。',
    remedies: [option('--prefix')],
  },
  didNotWork: {
    en: 'It could not examine a kernel: {detail}.',
    zh: '但它无法分析核函数：{detail}。',
  },
  countersLinux: {
    en: 'The driver lets only administrators read the GPU\'s counters (ERR_NVGPUCTRPERM). Run the profiler with sudo; or, to allow all users, put "options nvidia NVreg_RestrictProfilingToAdminUsers=0" in /etc/modprobe.d/nvidia-profiling.conf, run "sudo update-initramfs -u" and restart.',
    zh: '驱动只允许管理员读取 GPU 性能计数器（ERR_NVGPUCTRPERM）。请用 sudo 运行性能分析工具；若要对所有用户开放，请在 /etc/modprobe.d/nvidia-profiling.conf 中写入“options nvidia NVreg_RestrictProfilingToAdminUsers=0”，运行“sudo update-initramfs -u”后重启。',
  },
  countersWindows: {
    en: "The driver lets only administrators read the GPU's counters (ERR_NVGPUCTRPERM). Run the profiler as administrator; or, to allow all users (WSL too), open NVIDIA Control Panel, turn on Desktop > Enable Developer Settings, and allow access under Developer > Manage GPU Performance Counters.",
    zh: '驱动只允许管理员读取 GPU 性能计数器（ERR_NVGPUCTRPERM）。请以管理员身份运行性能分析工具；若要对所有用户（包括 WSL）开放，请打开 NVIDIA 控制面板，勾选“桌面 > 启用开发者设置”，再在“开发者 > 管理 GPU 性能计数器”中允许访问。',
  },
  noDisplay: {
    en: 'This session has no display (DISPLAY is not set), so {program}-ui cannot open here. Record a report with {program} and open it on a desktop, or connect with "ssh -X".',
    zh: '当前会话没有图形界面（未设置 DISPLAY），因此无法打开 {program}-ui。可以先用 {program} 生成报告，再到有桌面的电脑上打开，或用“ssh -X”连接。',
  },
});
