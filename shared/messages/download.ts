import { command, option } from '../model/remedy';
import { defineMessages } from '../text';

export const downloadMessages = defineMessages({
  badSource: {
    en: '"{source}" is not a source. Use an http(s) address, a folder, or the name nvidia or nvidia-cn.',
    zh: '“{source}”不是有效的下载源。请填写 http(s) 网址、文件夹，或名称 nvidia、nvidia-cn。',
  },
  unreachable: {
    en: 'Cannot get {url}: {reason}.',
    zh: '无法获取 {url}：{reason}。',
  },
  throughProxy: {
    en: 'The request went through the proxy {proxy}; check that it is running.',
    zh: '该请求经过了代理 {proxy}，请确认代理正在运行。',
  },
  otherSources: {
    en: '{check} and try again, choose another source, or install offline from a bundle’s folder.',
    zh: '{check}后重试，或换一个下载源，也可以用离线包安装。',
    remedies: [option('--source DIR'), command('bundle', 'DIR')],
  },
  checkConnection: { en: 'Check the connection', zh: '请检查网络' },
  checkFolder: { en: 'Check the folder and its drive', zh: '请检查该文件夹及其所在的磁盘' },
  resumes: {
    en: 'What was downloaded is kept, and the next try goes on from there.',
    zh: '已下载的部分会保留，下次将从中断处继续。',
  },
  retrying: {
    en: '{title}: {reason}; trying again ({attempt} of {tries}).',
    zh: '{title}：{reason}，正在重试（第 {attempt} 次，共 {tries} 次）。',
  },
  noSuchFolder: { en: 'there is no such folder', zh: '该文件夹不存在' },
  noSuchHost: { en: 'the host name was not found', zh: '找不到该主机名' },
  refused: { en: 'the connection was refused', zh: '连接被拒绝' },
  noRoute: { en: 'the network is unreachable', zh: '网络不可达' },
  silent: { en: 'the server stopped answering', zh: '服务器没有响应' },
  cut: { en: 'the connection was cut', zh: '连接被中断' },
  untrusted: {
    en: "the server's certificate is not trusted ({code}); check the clock, and if your network inspects HTTPS, name its certificate's file in SSL_CERT_FILE",
    zh: '服务器证书不受信任（{code}）；请检查系统时间，如果所在网络会检查 HTTPS 流量，请用 SSL_CERT_FILE 指定它的证书文件',
  },
  status: { en: 'the server answered HTTP {status}', zh: '服务器返回 HTTP {status}' },
  proxyLogin: {
    en: 'the proxy wants a user name and password (set https_proxy to http://USER:PASSWORD@HOST:PORT)',
    zh: '代理需要用户名和密码（请把 https_proxy 设为 http://用户名:密码@主机:端口）',
  },
  redirectLoop: { en: 'it redirects without end', zh: '重定向次数过多' },
  unsafeRedirect: {
    en: 'it redirects to {url}, which is not secure',
    zh: '它被重定向到不安全的地址 {url}',
  },
  wrongRange: {
    en: 'the server sent another part of the file than was asked for',
    zh: '服务器返回的不是所请求的那一段文件',
  },
  loginPage: {
    en: "a web page came in place of the file, which is usually a network's login page; sign in with a browser first",
    zh: '收到的是网页而不是文件，通常是校园网或公共网络的登录页，请先在浏览器中登录',
  },
  wrongSize: {
    en: 'the file has {actual} bytes where its manifest says {expected}, so it is damaged or has been replaced',
    zh: '文件大小为 {actual} 字节，而清单中是 {expected} 字节，说明文件已损坏或被替换',
  },
  badProxy: {
    en: 'The proxy "{proxy}" cannot be used. Set https_proxy to an http://, https:// or socks5:// address, or unset it.',
    zh: '无法使用代理“{proxy}”。请把 https_proxy 设为 http://、https:// 或 socks5:// 地址，或取消该设置。',
  },
  documentTooLarge: {
    en: '{url} is larger than {limit}, too large for a manifest or a listing. Check the source.',
    zh: '{url} 超过 {limit}，不可能是清单或文件列表。请检查下载源。',
  },
  archiveMissing: {
    en: 'The source lists {title} but does not have {url}. Leave that component out, or choose another source.',
    zh: '下载源的清单中有 {title}，但找不到 {url}。请去掉该组件，或换一个下载源。',
  },
  fetchingAnew: {
    en: '{title}: the bytes do not match their SHA-256; downloading it anew.',
    zh: '{title}：内容与 SHA-256 不符，正在重新下载。',
  },
  wrongBytes: {
    en: '{url} is damaged: it does not match the SHA-256 in its manifest, also when downloaded anew. Try later, or choose another source.',
    zh: '{url} 已损坏：重新下载后仍与清单中的 SHA-256 不符。请稍后重试，或换一个下载源。',
  },
  wrongFile: {
    en: '{file} is damaged: it does not match the size and SHA-256 in its manifest. Copy it again, or choose another source.',
    zh: '{file} 已损坏：与清单中的大小和 SHA-256 不符。请重新复制该文件，或换一个下载源。',
  },
  changedFile: {
    en: '{file} has changed since it was chosen: its SHA-256 is different. Wait until it is fully copied, then choose it again.',
    zh: '{file} 在选定之后发生了变化，SHA-256 已不同。请等它复制完成后重新选择。',
  },
  cacheUnusable: {
    en: 'That is the download cache. It is safe to empty; XDG_CACHE_HOME (LOCALAPPDATA on Windows) moves it.',
    zh: '该位置是下载缓存。可以放心清空，或用 XDG_CACHE_HOME（Windows 上为 LOCALAPPDATA）更改位置。',
    remedies: [command('cache', 'clear')],
  },
});
